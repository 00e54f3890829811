"""Before the battle: a side's role, crew and Tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from gangwar.engine.asking.questions import Choice, Question
from gangwar.engine.formats import format_of
from gangwar.engine.model.state import Fighter
from gangwar.engine.rules import pre_battle
from gangwar.form.drafts.draft import Json
from gangwar.form.interviews.layout import Layout, told
from gangwar.form.night.seat import NOTES, Seat, move
from gangwar.names import both, counted
from gangwar.schema.rules.scenarios import ROLES, Selection, read_sum


def challenge(layout: Layout) -> list[Json]:
    """The steps that come before either side's own, such as the stake."""
    interview = layout.interview
    own = {step.id for step in format_of(interview.referee).before_battle}
    steps = (
        layout.step(gang, key)
        for gang in interview.own_gangs
        for key in takewhile(lambda key: key not in own, interview.steps[gang.id])
    )
    return list(filter(None, steps))


def preparations(seat: Seat, ratings: dict[str, int]) -> list[Json]:
    """The steps, in the shape of those that follow the battle."""
    selection = seat.selection
    keys = (step.id for step in format_of(seat.interview.referee).before_battle)
    formats = [seat.layout.step(seat.gang, key) for key in keys if key != "crew"]
    steps = {
        "Role": _role(seat),
        "Crew": [*_crew(seat, selection)],
        "Equipment sets": [*_equipment_sets(seat)],
        "The two crews": [*_comparison(seat)],
        "Tactics": [*_tactics(seat, selection, ratings)] if selection else [],
    }
    own = (
        {"id": title, "title": title, "items": items, "folded": False}
        for title, items in steps.items()
    )
    return [step for step in (*formats, *own) if step and step["items"]]


def _moves(*moves: Json) -> Json:
    return {"kind": "moves", "moves": moves}


def _pick(label: str, choices: Sequence[Choice], most: int) -> Question:
    return Question((NOTES,), label, "choice", None, None, tuple(choices), 0, most, most > 1)


def _role(seat: Seat) -> list[Json]:
    question = _pick("the gang's role", [Choice(role) for role in ROLES], 1)
    return seat.asking(seat.role_key, question) if seat.scenario.has_roles else []


def _size(seat: Seat, what: str, written: str | None) -> tuple[list[Json], int | None]:
    """Any question of dice, and the number once it is known."""
    size = read_sum(written or "0")
    if not size.dice:
        return [], pre_battle.crew_size(seat.gang, size.total([]), seat.rules)
    key, label = seat.note_key(what, size.die), f"fighters to {what}: {size}"
    question = Question((NOTES,), label, "dice", None, size.die, (), 0, size.dice, size.dice > 1)
    kept = seat.draft.answers.get(key)
    thrown = kept if isinstance(kept, list) else [kept]
    faces = [face for face in thrown if isinstance(face, int) and face in size.die.faces]
    total = pre_battle.crew_size(seat.gang, size.total(faces), seat.rules)
    return seat.asking(key, question), total if len(faces) == size.dice else None


def _crew(seat: Seat, selection: Selection | None) -> Iterator[Json]:
    step = seat.layout.step(seat.gang, "crew")
    ordinary = step["items"] if step else []
    if not selection or not (selection.choose or selection.draw):
        yield from ordinary
        return
    choosing, choose = _size(seat, "choose", selection.choose)
    drawing, draw = _size(seat, "draw", selection.draw)
    yield from choosing + drawing
    if choose is None or draw is None:
        return
    drawn = seat.noted_fighters("drawn")
    chosen = [f for f in seat.starting_crew if f not in drawn and pre_battle.takes_a_place(f)]
    label = f"Choose {choose}" if choose and not drawn else "The crew"
    for item in ordinary if choose or seat.crew else ():
        yield item | {"label": label, "pending": False} if item.get("everyone") else item
    if len(chosen) > choose:
        yield told(f"That is {len(chosen) - choose} more than the scenario lets you choose.")
    if drawn:
        yield told(f"Drawn: {both(fighter.name for fighter in drawn)}.")
        rest = [fighter for fighter in seat.crew if fighter not in drawn]
        yield _moves(move("Put them back", seat.with_crew(rest) | seat.noting("drawn", [])))
    elif dealt := seat.deal(draw):
        writes = seat.with_crew([*seat.crew, *dealt]) | seat.noting("drawn", dealt)
        yield _moves(move(f"Draw {_places(dealt)} at random", writes))
    if selection.reinforcements and seat.crew and (drawn or not draw):
        waiting = [f.name for f in pre_battle.crew_deck(seat.gang) if f not in seat.starting_crew]
        yield told(
            f"Reinforcements: {both(waiting) if waiting else 'none'}. {selection.remark}".strip()
        )


def _equipment_sets(seat: Seat) -> Iterator[Json]:
    for fighter in (fighter for fighter in seat.starting_crew if len(fighter.sets) > 1):
        if seat.is_drawn(fighter):
            yield told(f"{fighter.name} was drawn with the set {seat.equipment_set(fighter)}.")
        else:
            choices = [Choice(title, both(items)) for title, items in fighter.sets.items()]
            label = f"the set that {fighter.name} brings, if not the first"
            yield from seat.asking(seat.set_key(fighter), _pick(label, choices, 1))


def _places(crew: list[Fighter]) -> int:
    return sum(map(pre_battle.takes_a_place, crew))


def _value(crew: list[Fighter]) -> int:
    return sum(fighter.value for fighter in crew)


def _comparison(seat: Seat) -> Iterator[Json]:
    if not seat.crew:
        return
    crews = {seat.gang: seat.starting_crew} | {e: seat.enemy_crew(e) for e in seat.enemies}
    for gang, crew in crews.items():
        if crew:
            yield told(f"{gang.name}: {counted(_places(crew), 'fighter')}, {_value(crew)} credits.")
    for enemy in (enemy for enemy in seat.enemies if enemy.id not in seat.draft.sides):
        choices = [Choice(f.name, f.type.name) for f in enemy.roster if f.fit]
        label = f"who starts for {enemy.name}, to compare"
        yield from seat.asking(seat.crew_key(enemy), _pick(label, choices, len(choices) + 1))


def _tactics(seat: Seat, selection: Selection, ratings: dict[str, int]) -> Iterator[Json]:
    strongest = max((_value(seat.enemy_crew(enemy)) for enemy in seat.enemies), default=0)
    crew_gap = strongest - _value(seat.starting_crew) if seat.crew else 0
    rating_gap = max(ratings.values()) - ratings[seat.gang.id]
    extra = pre_battle.extra_tactics(seat.scenario, seat.rules, crew_gap, rating_gap)
    choose, draw = selection.choose_tactics, selection.draw_tactics
    if seat.rules.extra_tactics_are_chosen:
        choose += extra
    else:
        draw += extra
    due = [f"{verb} {count}" for verb, count in (("choose", choose), ("draw", draw)) if count]
    behind = f", with {extra} for being behind" if extra else ""
    yield told(f"Tactics: {both(due)}{behind}." if due else "No Tactics to start with.")
    deck = seat.gang.tactics
    if choose and deck:
        question = _pick(
            "the Tactics that are chosen", [Choice(card) for card in dict.fromkeys(deck)], choose
        )
        yield from seat.asking(seat.note_key("cards chosen"), question._replace(listed=True))
    drawn = hand(seat, "cards drawn")
    if drawn:
        yield told(f"Drawn: {both(drawn)}.")
    left = Counter(deck) - Counter(hand(seat, "cards chosen", "cards drawn"))
    dealt = seat.shuffled(list(left.elements()))[: max(0, draw - len(drawn))]
    key = seat.note_key("cards drawn")
    moves = [move(f"Draw {counted(len(dealt), 'Tactic')}", {key: drawn + dealt})] if dealt else []
    if drawn:
        moves.append(move("Put the Tactics back", {key: None}))
    if moves:
        yield _moves(*moves)


def hand(seat: Seat, *notes: str) -> list[str]:
    """The Tactics cards in some of a side's notes."""
    return [card for note in notes for card in seat.noted(note) if card in seat.gang.tactics]
