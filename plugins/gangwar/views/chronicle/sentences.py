"""Ledger entries in plain words."""

from itertools import groupby

from gangwar.engine.model.events.belongings import (
    Fitted,
    ItemGained,
    ItemLost,
    ItemMoved,
    Pillaged,
    RareItemsFound,
    TerritoryGained,
    TerritoryLost,
    TerritoryOpened,
)
from gangwar.engine.model.events.fighters import (
    Advanced,
    Bounty,
    Critical,
    Experience,
    FighterEvent,
    ForHire,
    Healed,
    Injured,
    Joined,
    Mended,
    Owned,
    PastKills,
    PowerLearnt,
    PutToWork,
    Recast,
    Recovery,
    Retained,
    Revalued,
    SkillsChanged,
    StatsSet,
    StatusChanged,
    TookOut,
    Upgraded,
)
from gangwar.engine.model.events.gangs import (
    Aligned,
    Credits,
    DeckChanged,
    Fielded,
    Fought,
    Founded,
    Granted,
    LeftOpen,
    Noted,
    RecordAdjusted,
    Reputation,
    Withdrew,
)
from gangwar.engine.model.ledger import Entry, Event
from gangwar.engine.model.state import FighterId, Injury, State
from gangwar.names import both, counted
from gangwar.schema.fighters import STATS, better, show_category, show_stat

_OUTCOMES = {"win": "Won the battle.", "draw": "Drew the battle.", "loss": "Lost the battle."}
_DEPARTURES = {"dead": "died", "retired": "retired", "sold": "was sold", "left": "left the gang"}


def tell(entry: Entry, state: State) -> str:
    """What happened, from the point of view of the entry's gang; nothing for mere bookkeeping."""
    event = entry.event
    if isinstance(event, FighterEvent):
        return _of_fighter(event, state.fighters[event.fighter].name, state)
    return _of_gang(event, state) or _of_belongings(event, state) or event.told(state)


def dice(entry: Entry) -> str:
    """Such as `D6: 2, 5, 6` or `D6: 5; D3: 2`."""
    runs = groupby(entry.dice, key=lambda thrown: thrown[0])
    return "; ".join(f"{die}: {', '.join(str(face) for _, face in run)}" for die, run in runs)


def effects(injury: Injury) -> str:
    """Such as `BS 1 worse`."""
    changes = [
        f"{stat} {abs(change)} {'better' if change * better(stat) > 0 else 'worse'}"
        for stat, change in injury.changes.items()
    ]
    changes += [f"gains {injury.skill}"] if injury.skill else []
    changes += [f"against {injury.against}"] if injury.against else []
    return ", ".join(changes)


def _of_gang(event: Event, state: State) -> str:
    match event:
        case Founded():
            return "Joined the campaign."
        case Credits(amount, reason):
            verb = "Paid" if amount < 0 else "Gained"
            what = f"{verb} {abs(amount)} credits" if amount else "No credits changed hands"
            return f"{what}{(' for ' if amount < 0 else ': ') + reason if reason else ''}."
        case Granted(amount, _) if amount > 0:
            return f"Was granted {amount} credits, for recruits and its own list."
        case Granted(amount, reason):
            return f"Parted with {-amount} granted credits: {reason}."
        case Aligned(outlaw):
            return f"Is now {'an Outlaw' if outlaw else 'a Law Abiding'} gang."
        case Reputation(0):
            return "Had no Reputation left to lose."
        case Reputation(change):
            return f"{'Gained' if change > 0 else 'Lost'} {abs(change)} Reputation."
        case Fought(outcome):
            return _OUTCOMES[outcome]
        case RecordAdjusted(wins, draws, losses):
            return f"Its record changed by {wins:+} won, {draws:+} drawn and {losses:+} lost."
        case LeftOpen():
            return "This side is unfinished."
        case Noted(text):
            return text
        case Experience(gains):
            by_amount = groupby(sorted(gains, key=lambda gain: -gain[1]), key=lambda gain: gain[1])
            return " ".join(
                f"{both(state.fighters[f].name for f, _ in run)} "
                f"{'lost' if xp < 0 else 'gained'} {abs(xp)} XP."
                for xp, run in by_amount
            )
        case Fielded(crew):
            return f"{both(state.fighters[fighter].name for fighter in crew)}."
        case Withdrew():
            return "Withdrew from the campaign."
    return ""


def _of_fighter(event: FighterEvent, who: str, state: State) -> str:
    match event:
        case Joined(role=role, paid=fee):
            return f"{who} joined ({role}){'' if fee is None else f', for a fee of {fee}'}."
        case PastKills(_, kills):
            return f"{who} had taken {counted(kills, 'enemy', 'enemies')} out of action."
        case TookOut(_, victim):
            return f"{who} took {state.fighters[victim].name} out of action."
        case Retained(_, territory):
            return f"{who} serves for as long as the gang holds the {territory.name}."
        case PutToWork(_, territory):
            return f"{who} was put to work in the {territory.name}."
        case Owned(_, owner):
            return f"{who} belongs to {state.fighters[owner].name}."
        case StatusChanged(status="captive", captor=captor) if captor:
            return f"{who} was taken captive by {state.party(captor).name}."
        case StatusChanged(_, was, "active"):
            return f"{who} {'was freed' if was == 'captive' else 'rejoined the gang'}."
        case StatusChanged(_, _, status):
            return f"{who} {_DEPARTURES[status]}."
        case Recast(_, category, kind):
            role = (
                "Leader"
                if category == "leader"
                else f"a {kind.name if kind else show_category(category)}"
            )
            return f"{who} became {role}."
        case Advanced(_, (name, xp, value, taught)):
            verb = "earned" if taught == "upgrade" else "learnt"
            what = f"improved {STATS[name]}" if name in STATS else f"{verb} {name}"
            return f"{who} {what}{f' for {xp} XP' if xp else ''}, adding {value} in value."
        case Upgraded(_, upgrade, changes, _, replaced):
            said = effects(Injury(upgrade.name, changes))
            instead = f", in place of {replaced.name}" if replaced else ""
            return f"{who} has {upgrade.name}{f' ({said})' if said else ''}{instead}."
        case PowerLearnt(_, power):
            return f"{who} knows {power}."
        case Mended(_, injury, stat, by):
            return f"{by} gave {who} back a step of {STATS[stat]}, lost to {injury.name}."
        case SkillsChanged(_, added, removed):
            return f"{who} {'knows' if added else 'lost'} {both(added or removed)}."
        case StatsSet(_, stats):
            return f"{who} has {both(f'{s} {show_stat(s, v)}' for s, v in stats.items())}."
        case Revalued(_, change):
            return f"{who}'s value changed by {change:+}."
        case Injured(_, injury):
            return f"{who}: {injury.name}{f' ({said})' if (said := effects(injury)) else ''}."
        case Healed(_, injury):
            return f"{who} is rid of {injury.name}."
        case Recovery(_, begins):
            return f"{who} {'went into' if begins else 'came out of'} Recovery."
        case Critical(_, begins):
            return f"{who} {'will die without the Doc' if begins else 'pulled through'}."
        case Bounty(_, None):
            return f"The bounty on {who} was lifted."
        case Bounty(_, amount):
            return f"{who} is wanted, for {amount} credits."
        case ForHire(_, True):
            return f"{who} is for hire."
    return ""


def _of_belongings(event: Event, state: State) -> str:
    def who(fighter: FighterId | None, otherwise: str = "the Stash") -> str:
        return state.fighters[fighter].name if fighter else otherwise

    match event:
        case ItemGained(item, holder):
            return f"{item.label} went to {who(holder)}."
        case ItemLost(item, None):
            return f"{item.label} left the Stash."
        case ItemLost(item, holder):
            return f"{who(holder)} lost {item.label}."
        case ItemMoved(item, giver, holder) if giver == holder:
            return f"{who(holder, 'The gang')} took {item.name} off a weapon."
        case ItemMoved(item, giver, holder):
            return f"{item.label} went from {who(giver)} to {who(holder)}."
        case Fitted(item, weapon, holder):
            return f"{who(holder, 'The Stash')}'s {weapon.name} was fitted with {item.name}."
        case RareItemsFound(seeker, rarity):
            return f"{who(seeker, 'The gang')} found items of rarity up to {rarity}."
        case TerritoryGained(territory, rival):
            name = f"{territory.name} ({territory.item})" if territory.item else territory.name
            return (
                f"Took over {name} from {state.gangs[rival].name}." if rival else f"Gained {name}."
            )
        case TerritoryOpened(territory):
            return f"{territory.name} lies unclaimed."
        case TerritoryLost(territory, rival):
            return f"Lost {territory.name}{f' to {state.gangs[rival].name}' if rival else ''}."
        case Pillaged(territory, begins):
            fate = "was pillaged, and is out of use" if begins else "is back in use"
            return f"{territory.name} {fate}."
        case DeckChanged(added, removed):
            return f"The Tactics deck {'gained' if added else 'lost'} {both(added or removed)}."
    return ""
