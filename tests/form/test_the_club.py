"""A model of a club night: phones that come and go, links, and files merged in any order.

Each game and trip has a number, which its story tells. Whenever a player writes their side, they
give their Leader an amount of extra XP that nobody has used before, by which that version is known.
"""

import datetime as dt
import itertools
import re
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from gangwar.engine.replay.chapters import Battle
from tests.form.formats import FORMATS, GANGS, founded
from tests.form.handset import READY, Handset, site_of

FIRST_DAY = dt.date(2027, 1, 9)

anyone = st.sampled_from(GANGS)
which = st.integers(0, 5)
"""Counted back from the latest, and round again."""
how_far = st.sampled_from(("merge", "hand in", "finish", "draft"))


@dataclass
class Event:
    """A game that was played, or a trip that was made."""

    number: int
    gangs: tuple[str, ...]
    """A game's winner is first."""
    date: dt.date
    versions: dict[str, list[int]] = field(default_factory=dict)
    """For each gang, all that its player has written, oldest first."""

    @property
    def story(self):
        return f"No. {self.number}."


def numbers_in(story):
    return {int(number) for number in re.findall(r"No\. (\d+)\.", story)}


def pick(things, n):
    return things[-1 - n % len(things)]


def versions_in(draft, gang):
    prefix = f'["gangs","{gang}","extra_xp"'
    return {value for key, value in draft["answers"].items() if key.startswith(prefix)}


class Club(RuleBasedStateMachine):
    ruleset = ""
    handset = Handset

    @initialize()
    def open_the_club(self):
        self.format, self.today = FORMATS[self.ruleset], FIRST_DAY
        self.site = site_of(founded(self.ruleset))
        self.phones = {gang: self.handset(gang, self.site, str(self.today)) for gang in GANGS}
        self.events, self.links, self.requests = [], [], []
        self.rulings = iter(self.format.rulings)
        self.fresh = itertools.count(1)
        self.marks = {}
        """The event that each id and each path is about."""
        self.published = {}
        """By event and gang, the version of a side that the site had when last looked at."""
        self.fixed = {}
        """By phone and draft, the file that it was finished as, until its player edits it."""
        self.unchecked = set()

    # What a player does with one report

    def event_of(self, draft):
        [number] = numbers_in(draft["heading"]["story"])
        return self.events[number]

    def draft_of(self, phone, event):
        drafts = (d for d in phone.drafts.values() if self.event_of(d) is event)
        return next(reversed(list(drafts)), None)

    def editing(self, screen):
        """The player has chosen to change this draft."""
        self.fixed.pop((screen.service.gang, screen.id), None)
        self.marks[screen.id] = self.event_of(screen.draft)
        return screen

    def begin(self, phone, event, both_ticked=False):
        # A player who reports after midnight does not notice the date.
        date = str(self.today if (self.today - event.date).days < 2 else event.date)
        if not event.gangs[1:]:
            return self.editing(phone.trip(story=event.story))
        self.begin_earlier_games(phone, event)
        [enemy] = set(event.gangs) - {phone.gang}
        own = list(event.gangs) if both_ticked else None
        return self.editing(phone.battle(enemy, event.gangs[0], own, date=date, story=event.story))

    def begin_earlier_games(self, phone, event):
        """A player takes up their games in the order in which they played them."""
        for game in self.events[: event.number]:
            if game.gangs[1:] and phone.gang in game.gangs and not self.draft_of(phone, game):
                self.write(self.begin(phone, game))

    def answer_all(self, screen):
        """Answer what is asked of the phone's own side: truly, or else in the first way allowed."""
        gang = screen.service.gang
        while "sides" in screen.review:
            if option := self.true_option(screen):
                self.editing(screen).change(**option["edit"])
                continue
            theirs = tuple(f'["gangs","{other}"' for other in GANGS if other != gang)
            pending = [q for q in screen.items("question") if q["pending"] or _is_stale(q)]
            if not (
                question := next((q for q in pending if not q["key"].startswith(theirs)), None)
            ):
                break
            if (answer := _first_allowed(question)) in (None, question["answer"]):
                break
            self.editing(screen).set(question["key"], answer)
        return screen

    def true_option(self, screen):
        event = self.event_of(screen.draft)
        for query in screen.review.get("queries", ()):
            first, last = query["options"][0], query["options"][-1]
            if "shared" in first["edit"]:
                true = first if self.marks[first["edit"]["shared"][-1]] is event else last
            elif last["correction"]:  # These players leave the site's order as it is.
                true = first
            elif first is last:  # Was this played before a game that is not finished?
                other = self.marks[list(first["edit"]["order"])[-1]]
                true = first if event.number < other.number else None
            else:
                true = last  # After the ruling, or the trip.
            if true and not true["chosen"]:
                return true
        return None

    def write(self, screen):
        """The player writes a new version of their own side."""
        gang, event = screen.service.gang, self.event_of(screen.draft)
        if "sides" in screen.review and gang not in screen.draft["own"]:
            self.editing(screen).change(own=[*screen.draft["own"], gang])
        if "sides" not in self.answer_all(screen).review:
            return screen
        if not event.gangs[1:]:
            return self.answer_all(screen if screen.items("entry") else self.spend(screen, event))
        asked = [q["key"] for q in screen.items("question")]
        if keys := [key for key in asked if key.startswith(f'["gangs","{gang}","extra_xp","Boss"')]:
            event.versions.setdefault(gang, []).append(version := next(self.fresh))
            self.editing(screen).set(keys[0], version)
        return self.answer_all(screen)

    def spend(self, screen, trip):
        """A hire joins the gang's next crew, and a gift bears on another phone's reports."""
        offers = [o["label"] for item in screen.items("offers") for o in item["offers"]]
        if trip.number % 3 and "Hire a fighter" in offers:
            return self.editing(screen).hire(self.format.types[2], f"Hire {trip.number}")
        gift = self.answer_all(self.editing(screen).take("Give to"))
        return gift.answer("Credits given", trip.number + 1)

    def go_on(self, screen, step):
        """Take a draft as far as a step, if the form lets it."""
        self.unchecked.add(screen.service.gang)
        if step == "draft":
            return
        was_finished, review = screen.draft.get("file"), screen.review
        shown = screen.finish()
        if "sides" in review and not (was_finished or shown.get("knockOn")):
            clean = not (review["pending"] or review["errors"] or review["empty"])
            assert clean == (shown["title"] == READY), "The editor and the last screen disagree."
        self.hand_in(shown, self.event_of(screen.draft), step)

    def hand_in(self, shown, event, step):
        if shown["title"] != READY:
            return
        self.marks[shown["path"]] = event
        if step != "finish":
            self.requests.append({shown["path"]: shown["text"]})
        if step == "merge":
            self.try_to_merge(self.requests[-1])

    def try_to_merge(self, request):
        merged = self.site.plus(request)
        if request.keys().isdisjoint(self.site.files) and not merged.campaign.errors:
            self.site = merged
            self.requests.remove(request)
            for phone in self.phones.values():
                if phone.online:
                    self.refresh(phone)

    def refresh(self, phone):
        phone.reload(self.site)
        self.unchecked.add(phone.gang)

    def heed(self, screen):
        """Do as the form advises with a report that the site has a part or a version of."""
        gang, event = screen.service.gang, self.event_of(screen.draft)
        if not (settled := screen.settled):
            return screen
        labels = {option["label"].split()[0]: option["label"] for option in settled["options"]}
        if "No," in labels and self.marks[settled["paths"][0]] is not event:
            return self.editing(screen).choose("No,")
        if "Go" in labels:
            return self.editing(screen).choose("Go")
        latest = event.versions.get(gang, [None])[-1]
        mine = latest in versions_in(screen.draft, gang)
        if mine and self.published.get((event.number, gang)) != latest:
            assert [gang] in [way["sides"] for way in settled["corrections"]], settled
            return self.editing(screen.correct_with([gang]))
        return screen

    # The moves

    @rule(winner=anyone, loser=anyone, reporter=st.integers(0, 1), step=how_far, both=st.booleans())
    def play(self, winner, loser, reporter, step, both):
        loser = loser if loser != winner else GANGS[GANGS.index(winner) - 1]
        self.events.append(event := Event(len(self.events), (winner, loser), self.today))
        phone = self.phones[event.gangs[reporter]]
        self.go_on(self.write(self.begin(phone, event, both and step == "draft")), step)

    @rule(gang=anyone, step=how_far)
    def shop(self, gang, step):
        self.events.append(event := Event(len(self.events), (gang,), self.today))
        self.go_on(self.write(self.begin(self.phones[gang], event)), step)

    @precondition(lambda self: self.events)
    @rule(n=which, side=st.integers(0, 1), step=how_far)
    def write_a_side(self, n, side, step):
        event = pick(self.events, n)
        phone = self.phones[pick(event.gangs, side)]
        draft = self.draft_of(phone, event)
        screen = phone.open(draft["id"]) if draft else self.begin(phone, event)
        self.go_on(self.write(self.heed(screen)), step)

    def with_drafts(self):
        return [(phone, draft_id) for phone in self.phones.values() for draft_id in phone.drafts]

    @precondition(with_drafts)
    @rule(n=which, step=how_far)
    def reopen(self, n, step):
        phone, draft_id = pick(self.with_drafts(), n)
        self.go_on(phone.open(draft_id), step)

    @precondition(with_drafts)
    @rule(n=which, at_once=st.booleans(), step=how_far)
    def send_a_link(self, n, at_once, step):
        phone, draft_id = pick(self.with_drafts(), n)
        screen = phone.open(draft_id)
        if "sides" in screen.review:
            self.links.append((screen.link(), self.event_of(screen.draft), phone.gang))
            self.unchecked.add(phone.gang)
            if at_once:
                self.take_a_link_in(0, back=False, step=step)

    @precondition(lambda self: self.links)
    @rule(n=which, back=st.booleans(), step=how_far)
    def take_a_link_in(self, n, back, step):
        link, event, sender = pick(self.links, n)
        gang = next((g for g in event.gangs if (g == sender) == back), sender)
        phone = self.phones[gang]
        if phone.look_at(link).finish()["title"] == "This is on the site":
            return
        self.begin_earlier_games(phone, event)
        partners = [phone.drafts[partner["id"]] for partner in phone.partners(link)]
        into = next((draft["id"] for draft in partners if self.event_of(draft) is event), False)
        screen = self.editing(phone.take_in(link, into))
        has_side = versions_in(screen.draft, gang) and gang in screen.draft["own"]
        self.go_on(self.answer_all(screen) if has_side else self.write(screen), step)

    @precondition(lambda self: self.links)
    @rule(n=which, gang=anyone, merge=st.booleans())
    def hand_in_from_the_chat(self, n, gang, merge):
        link, event, _ = pick(self.links, n)
        phone = self.phones[gang]
        shown = phone.look_at(link).finish()
        self.check_promise(phone, shown)
        self.hand_in(shown, event, "merge" if merge else "hand in")

    @rule(gang=anyone, online=st.booleans())
    def reload(self, gang, online):
        self.phones[gang].online = online
        self.refresh(self.phones[gang])

    @precondition(lambda self: (self.today - FIRST_DAY).days < 2)
    @rule()
    def pass_midnight(self):
        self.today += dt.timedelta(days=1)
        for phone in self.phones.values():
            phone.today = str(self.today)
        self.unchecked.update(GANGS)

    @precondition(lambda self: self.requests)
    @rule(n=which)
    def merge(self, n):
        self.try_to_merge(pick(self.requests, n))

    @rule(gang=st.none() | anyone)
    def rule_on_something(self, gang):
        number = next(self.fresh)
        gift = f"adjust: {{{gang or GANGS[0]}: {{credits: {number}}}}}"
        text = f"date: {self.today}\nreason: Ruling {number}\n"
        text += gift if gang else next(self.rulings, gift)
        self.requests.append({f"rulings/{number}.yml": text})
        self.try_to_merge(self.requests[-1])

    @precondition(lambda self: self.published)
    @rule(n=which, step=how_far)
    def correct(self, n, step):
        number, gang = pick(sorted(self.published), n)
        phone = self.phones[gang]
        battles = (b for b in _battles(phone.site) if number in _numbers_of(b))
        if battle := next(battles, None):
            self.go_on(self.write(self.editing(phone.correction(battle.sources[0].file))), step)

    @precondition(lambda self: len(self.events) > 2)
    @rule()
    def close_the_night(self):
        """With a signal, and by doing as the form says, everyone gets all of it on the site."""
        for gang in GANGS:
            self.reload(gang, online=True)
        self.requests.clear()
        site = None
        while site is not self.site:
            site = self.site
            for event, gang in list(self.outstanding()):
                self.see_it_through(event, self.phones[gang])
                self.each_game_counts_once_and_each_side_as_its_player_wrote_it()
        assert list(self.outstanding()) == []

    def outstanding(self):
        trips = [file.story for _, file in self.site.campaign.folder.downtime]
        for event in (event for event in self.events if event.story not in trips):
            for gang in event.gangs:
                if self.published.get((event.number, gang)) != event.versions.get(gang, [0])[-1]:
                    yield event, gang

    def see_it_through(self, event, phone):
        draft = self.draft_of(phone, event)
        screen = phone.open(draft["id"]) if draft else self.begin(phone, event)
        screen = self.heed(self.answer_all(screen))
        if screen.draft.get("file") and screen.finish()["title"] == "Not ready yet":
            self.editing(screen).change()  # Bring it up to date.
        self.go_on(self.write(screen), "merge")

    # What must hold

    @invariant()
    def each_game_counts_once_and_each_side_as_its_player_wrote_it(self):
        trips = [file.story for _, file in self.site.campaign.folder.downtime]
        assert len(trips) == len(set(trips)), "A trip counts twice."
        published, seen = {}, set()
        for battle in _battles(self.site):
            [number] = _numbers_of(battle)
            assert number not in seen, "A game counts twice."
            seen.add(number)
            for gang, side in (pair for _, file in battle.halves for pair in file.gangs.items()):
                if not side.unfinished and side.extra_xp:
                    published[number, gang] = side.extra_xp["Boss"]
                    assert side.extra_xp["Boss"] in self.events[number].versions[gang]
        for side, version in self.published.items():
            assert published.get(side, 0) >= version, "A side was erased, or went back."
        self.published = published

    @invariant()
    def what_is_ready_passes_and_stays_as_it_was_finished(self):
        while self.unchecked:
            phone = self.phones[self.unchecked.pop()]
            for draft_id in [key for key, draft in phone.drafts.items() if draft.get("file")]:
                shown = phone.open(draft_id).finish()
                if shown["title"] == READY:
                    file = shown["path"], shown["text"]
                    fixed = self.fixed.setdefault((phone.gang, draft_id), file)
                    assert file == fixed, "A finished file changed by itself."
                self.check_promise(phone, shown)

    def check_promise(self, phone, shown):
        if shown["title"] != READY:
            return
        drafts = [*phone.drafts.values(), *(phone.look_at(link).draft for link, *_ in self.links)]
        at_hand = [f for d in reversed(drafts) for f in (*d.get("brought", ()), *d["handed"])]
        files = {file["path"]: file["text"] for file in at_hand}
        files = {path: files[path] for path in shown["waitsFor"]}
        campaign = phone.site.plus(files | {shown["path"]: shown["text"]}).campaign
        assert campaign.errors == [], "It is ready, and fails."
        [*_, chapter] = (c for c in campaign.chapters if shown["path"] in _paths_of(c))
        for change in shown["changes"]:
            figures = chapter.after[change["name"].lower()]._asdict()
            assert change["after"] == figures, "It showed other figures."

    @invariant()
    def nothing_that_was_typed_is_gone(self):
        for event in self.events:
            for gang, versions in event.versions.items():
                drafts = self.phones[gang].drafts.values()
                kept = {version for draft in drafts for version in versions_in(draft, gang)}
                assert versions[-1] in kept, "A player's latest answers are gone."


def _is_stale(question):
    """Whether a crew has someone who, as the campaign now stands, cannot have been there."""
    return question["everyone"] and set(question["answer"] or ()) - set(_first_allowed(question))


def _first_allowed(question):
    allowed = [choice["value"] for choice in question["choices"] if not choice["objection"]]
    if question["shape"] == "dice":
        face = max(question["throws"])
        return [face] * question["least"] if question["listed"] else face
    if question["everyone"]:
        return allowed
    return allowed[:1] if question["listed"] else next(iter(allowed), None)


def _battles(site):
    return [chapter for chapter in site.campaign.chapters if isinstance(chapter, Battle)]


def _numbers_of(battle):
    return {number for _, file in battle.halves for number in numbers_in(file.story)}


def _paths_of(chapter):
    return [source.file for source in chapter.sources]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", FORMATS)
def test_a_club_night(ruleset):
    quick = settings(
        max_examples=6,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(type("Club", (Club,), {"ruleset": ruleset}), settings=quick)
