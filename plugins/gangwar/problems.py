"""Everything that can be wrong with a campaign, as values."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
Path = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a file to one value."""


class Kind(Enum):
    IMPOSSIBLE = "error"
    BREACH = "waivable error"
    ADVICE = "warning"
    NOTE = "note"


_IMPOSSIBLE, _BREACH, _ADVICE, _NOTE = Kind


class Code(Enum):
    """A problem's stable name. Users write these under `waive`, so a released one never changes."""

    # Reading
    STRAY_FILE = _IMPOSSIBLE, "A file is where it would never be read."
    MISSING_FILE = _IMPOSSIBLE, "There is no campaign.yml."
    UNREADABLE_FILE = _IMPOSSIBLE, "A file is not UTF-8 text, or links out of the campaign."
    OVER_LIMIT = _IMPOSSIBLE, "A file or a value is past a stated limit."
    BAD_YAML = _IMPOSSIBLE, "The layout of a file cannot be understood."
    MERGE_CONFLICT = _IMPOSSIBLE, "Git's conflict markers are still in a file."
    NEEDS_QUOTES = _IMPOSSIBLE, "Text reads two ways without quotes round it."
    REPEATED_KEY = _IMPOSSIBLE, "A key is written twice."
    UNKNOWN_KEY = _IMPOSSIBLE, "A key means nothing where it stands."
    MISSING_KEY = _IMPOSSIBLE, "A required key is absent."
    BAD_VALUE = _IMPOSSIBLE, "A value is of the wrong kind."
    BAD_DATE = _IMPOSSIBLE, "A date does not exist, or reads two ways."
    BAD_IMAGE = _IMPOSSIBLE, "An image is missing, broken or too large."
    NEWER_FORMAT = _IMPOSSIBLE, "The campaign needs a later version of gangwar."
    DUPLICATE_NAME = _IMPOSSIBLE, "Two files, gangs or fighters share a name."
    # Names and dice
    UNKNOWN_NAME = _IMPOSSIBLE, "A word is not one of those that the rule accepts."
    UNKNOWN_GANG = _IMPOSSIBLE, "No such gang is there."
    UNKNOWN_FIGHTER = _IMPOSSIBLE, "No such fighter is there."
    UNKNOWN_TYPE = _IMPOSSIBLE, "The rules have no such gang type or fighter type."
    UNKNOWN_ITEM = _IMPOSSIBLE, "The rules have no such item."
    UNKNOWN_TERRITORY = _IMPOSSIBLE, "The rules have no such territory."
    AMBIGUOUS_NAME = _IMPOSSIBLE, "Fighters of two gangs answer to a name."
    NEARLY_LISTED = _ADVICE, "An unlisted name is close to a listed one."
    MISSPELT = _BREACH, "A name would lose its effect by being not quite a listed one."
    OTHER_EDITION = _BREACH, "A skill or injury of the game's other edition would be only text."
    NO_EFFECT = _BREACH, "Something is written that would change nothing."
    NOT_A_NAME = _BREACH, "A number, or a word such as `nobody`, would be taken for a name."
    WRITTEN_TWICE = _BREACH, "An injury, a kill, a gift or a new territory is on two lines."
    MISCOUNTED = _BREACH, "A scenario's rewards count fewer rescues or kills than the report lists."
    FOREIGN_RULE = _BREACH, "A house rule sets something that only another format reads."
    MISSING_ANSWER = _IMPOSSIBLE, "A rule wants a die or a choice that is not written."
    SPARE_ANSWER = _IMPOSSIBLE, "A die or a choice is written that no rule asked for."
    BAD_ROLL = _IMPOSSIBLE, "A die cannot show that number, or the result must be rolled again."
    # The calendar
    FAR_DATE = _BREACH, "A report is dated most of a year from all the others."
    SAME_GAME = _IMPOSSIBLE, "A gang is in two battles of one day and game."
    HALVES_DISAGREE = _IMPOSSIBLE, "Two files of one battle contradict each other."
    FINISHED_TWICE = _IMPOSSIBLE, "Two files of one battle both finish the same side."
    SAME_ID = _IMPOSSIBLE, "Two files have one `id`, and are not the halves of a battle."
    WAITS_FOR_FILE = _IMPOSSIBLE, "A file that is named under `after` is not there yet."
    BAD_ORDER = _IMPOSSIBLE, "`after` names a file of a later day, or goes round in a circle."
    FILED_TWICE = _BREACH, "A gift, a downtime side or a ruling is in two files."
    COPIED_RULING = _BREACH, "Two rulings differ only in their punctuation."
    WRONG_CORRECTION = _BREACH, "A correction names a file that is about something else."
    BEFORE_THE_GRANT = _ADVICE, "A gang shops on the day of a grant, and before it."
    RULINGS_CLASH = _BREACH, "Two rulings of one day set the same thing."
    UNFINISHED_SIDE = _ADVICE, "A side is waiting for its player."
    SIDE_REOPENED = _ADVICE, "An opponent's half has undone an entry, so its side is unfinished."
    EARLIER_UNFINISHED = _BREACH, "A side is finished while an earlier one of that gang is not."
    WRONG_PHASE = _BREACH, "The phase of the campaign does not allow this."
    WRONG_CYCLE = _BREACH, "A cycle is negative, or a house rule moves this one to another phase."
    WRONG_STAKE = _BREACH, "This territory cannot be fought for, claimed or traded now."
    NO_STAKE = _ADVICE, "A battle that is no rescue has nothing at stake."
    SEQUENCE_OWED = _BREACH, "A fighter would die of a Post-cycle Sequence that is not filed."
    SEQUENCE_UNFILED = _ADVICE, "A Post-cycle Sequence was not filed, and ran by itself."
    LEFT_OUT = _ADVICE, "A roll or a choice that could only help the gang is left out."
    GANG_WITHDRAWN = _BREACH, "A gang that has withdrawn takes part."
    PARTNER_WITHDRAWN = _BREACH, "A gift or a claim names a gang that has withdrawn."
    TOP_DOG_TIE = _ADVICE, "A full tie for Top Dog waits for a ruling."
    REMATCH = _ADVICE, "Two gangs meet twice running."
    SAME_GANG_AGAIN = _ADVICE, "A player with two gangs fields one of them twice running."
    OWN_GANGS_MEET = _ADVICE, "A player's two gangs fight each other."
    OWN_GANGS_TRADE = _ADVICE, "One of a player's gangs gives to the other."
    # Rosters
    TYPE_NOT_ALLOWED = _BREACH, "The campaign does not allow this gang type."
    TOO_MANY_GANGS = _BREACH, "A player has more gangs than the rules allow."
    NO_PAST = _BREACH, "A fighter has a past that their gang does not."
    OFFSHOOT_SHARE = _BREACH, "An Offshoot takes more than its share."
    NO_LEADER = _BREACH, "A gang is founded, or fights, without a Leader."
    SECOND_LEADER = _IMPOSSIBLE, "A gang would have two Leaders."
    LEADER_WANTED = _ADVICE, "A gang's next entry must give it a Leader."
    NOT_HEIR = _BREACH, "Someone else has the better claim to lead or challenge."
    TOO_MANY_HEROES = _BREACH, "Heroes outnumber the rest."
    WRONG_RATIO = _BREACH, "A gang list wants more of one kind of fighter for each of another."
    OUT_OF_BALANCE = _ADVICE, "Losses have left a gang too many Champions or Hangers-on."
    WRONG_ALIGNMENT = _BREACH, "This is only for an Outlaw gang, or only for a Law Abiding one."
    NO_SLOT = _BREACH, "The gang has no free slot for this fighter."
    NO_SLOT_FOR_VETERAN = _BREACH, "The gang has no free slot for one who returns, or is inherited."
    UPKEEP_UNPAID = _ADVICE, "A Hired Gun leaves for want of upkeep."
    NOT_FOR_HIRE = _BREACH, "This gang cannot hire this fighter."
    OVER_ALLOWANCE = _BREACH, "A territory allows fewer workers or recruits, or less gear."
    # Fighters
    FIGHTER_GONE = _IMPOSSIBLE, "A fighter is no longer on the roster."
    NOT_AVAILABLE = _BREACH, "A fighter is captive, hurt or otherwise unable."
    NOT_IN_CREW = _BREACH, "A fighter who did not take part gains XP, an injury or upkeep."
    NOT_ELIGIBLE = _BREACH, "This kind of fighter cannot do this."
    ALREADY_BUSY = _BREACH, "A fighter takes a second action or job."
    WRONG_STATE = _IMPOSSIBLE, "A fighter is not captive, critical, sold or wanted as supposed."
    CAPTOR_ABSENT = _BREACH, "A captive is rescued from a gang that was not in the battle."
    NOT_ENOUGH_XP = _BREACH, "An advancement costs more XP than the fighter has."
    BAD_ADVANCE = _BREACH, "This advancement, skill or promotion is not open to the fighter."
    BAD_UPGRADE = _BREACH, "This upgrade or power is not open to the fighter."
    WRONG_OWNER = _BREACH, "A pet belongs to a fighter who may not own it."
    STRAY_PET = _ADVICE, "A pet has no owner."
    UNUSED_SKILL = _ADVICE, "A paying skill, special rule or item is left unused."
    ADVANCE_OWED = _ADVICE, "A fighter has the XP for an advancement roll."
    CHALLENGE_DUE = _BREACH, "A Leadership Challenge is triggered and not rolled."
    NO_CHALLENGE = _BREACH, "A Leadership Challenge is rolled and not triggered."
    DUEL_INCOMPLETE = _BREACH, "A duel lacks its loser's injury, or an Assassination its sides."
    NOT_IN_DUEL = _BREACH, "A fighter who stayed out of an Assassination gains XP or an injury."
    # Credits, kit and territory
    OVERSPEND = _BREACH, "A gang pays more than it has."
    OVERDRAWN = _ADVICE, "A ruling takes more than there is, or a gang joins in debt."
    NOT_ON_SALE = _BREACH, "An item is too rare, or is not sold to this gang."
    CANNOT_CARRY = _BREACH, "A fighter may not take, or part with, this item."
    MISFIT = _BREACH, "A fitting is on a weapon that does not take it, or has no one weapon."
    OVERLOADED = _BREACH, "A fighter has too many weapons, or a second suit of armour or field."
    IN_NO_SET = _ADVICE, "A fighter has a weapon that none of their equipment sets has room for."
    OFF_LIST = _BREACH, "An item that only lists sell goes to a fighter whose list lacks it."
    NOT_HELD = _IMPOSSIBLE, "An item, territory or card is not where it is taken from."
    NEEDS_TERRITORY = _BREACH, "The gang lacks the territory for this, or it is out of use."
    ALREADY_USED = _BREACH, "A territory or action is used more often than a sequence allows."
    NOT_VICTOR = _BREACH, "Territory is taken by a gang that did not win, or from one that did."
    TERRITORY_LIMIT = _BREACH, "A gang would pass its least or greatest Territory Size."
    HOME_TERRITORY = _BREACH, "A home territory changes hands."
    NOT_ON_TABLE = _BREACH, "A random territory is not on the gang's own table."
    MIXED_GOODS = _BREACH, "A territory that yields one kind of item yields several."
    TOO_MANY_DICE = _BREACH, "More Fight Clubs are rolled for than their `limit` allows."
    UNUSED_TERRITORY = _ADVICE, "A paying territory is left unused."
    BAD_DECK = _BREACH, "A Tactics deck has the wrong size or cards."
    EXPECT_DIFFERS = _BREACH, "The player's own sum differs from the referee's."
    NO_RULESET = _NOTE, "The campaign names no edition, and so plays the oldest."
    IDLE_RULING = _ADVICE, "A ruling, or a part of one, says and does nothing."
    STATED_PURSE = _NOTE, "A new gang's `starting_credits` are not the ruleset's."
    STATED_OUTCOME = _NOTE, "An outcome or a fighter's type is taken on trust."
    STATED_PRICE = _NOTE, "A `price` or `paid` is not the ruleset's."

    def __init__(self, kind: Kind, meaning: str) -> None:
        self.kind = kind
        self.meaning = meaning
        self.text = self.name.lower().replace("_", "-")

    def __str__(self) -> str:
        return self.text

    @property
    def severity(self) -> Severity:
        return "note" if self.kind is _NOTE else "warning" if self.kind is _ADVICE else "error"

    @property
    def waivable(self) -> bool:
        return self.kind in (_BREACH, _ADVICE)


class Fault(NamedTuple):
    """What is wrong and how to mend it, before it is given a place."""

    code: Code
    message: str
    hint: str


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    code: Code
    file: str
    """The file's path in the campaign folder."""
    line: int
    message: str
    hint: str
    path: Path = field(default=(), compare=False)
    waiver: str | None = None
    """The reason given, where a waiver has turned the problem into a note."""
    about: str | int | None = field(default=None, compare=False)
    """For a reminder that a later file may settle, the id of its gang or fighter."""

    @classmethod
    def at(cls, file: str, line: int, fault: Fault) -> "Problem":
        return cls(fault.code.severity, fault.code, file, line, fault.message, fault.hint)


def errors(problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
