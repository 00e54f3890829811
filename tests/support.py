"""Tiny campaigns, written in the game's verbs and refereed in memory.

    war = War()
    war.battle("winner: wasps", wasps="rewards: {credits: 70}")
    assert war["wasps"].credits == 370

Every argument is the inside of a YAML `{...}`. Two gangs are there from the start, each with 300
credits, Reputation 4 and no territory. `crows` joins when it is first named by `gang`, and can be
of any gang type. Files are dated a week apart, from a Monday. The edition is the newest, and
`war.under("gang-war-1")` is the same campaign in another.
"""

import datetime as dt
import json
from copy import copy
from functools import lru_cache
from types import SimpleNamespace

from ruamel.yaml import YAML

from gangwar.engine.replay.campaign import replay
from gangwar.files.folder import read
from gangwar.ruleset import EDITIONS, newest_edition
from gangwar.views.export import export

FIRST_DAY = dt.date(2027, 3, 1)
NEWEST = sorted({newest_edition(each.format) for each in EDITIONS.values()})
LAST_RELEASED = {"gang-war-3": "gang-war-2", "dominion-2": "dominion-1"}
SETTINGS = (
    "name: A Small War, ruleset: gang-war-3, minimum_battles: 50, leadership_challenges: false"
)
GANGS = {
    # Worth 125 + 100 + 3 x 50 + 20 + 45 = 440. Regina has Ld 5+, Sting 6+ and a Sister 7+.
    "wasps": """
        name: Sump Wasps, player: yellow, type: Escher,
        opening: {credits: 300, reputation: 4, territories: []},
        fighters: {
          Regina: {type: Gang Queen}, Sting: {type: Gang Matriarch},
          Ada: {type: Sister}, Bo: {type: Sister}, Cleo: {type: Sister},
          Mite: {type: Little Sister}, Dart: {type: Wyld Runner}}""",
    # Worth 105 + 80 + 2 x 45 + 35 = 310. Gaffer has Ld 4+, Shovel 5+ and a Gunner 6+.
    "moles": """
        name: Slag Moles, player: brown, type: Orlock,
        opening: {credits: 300, reputation: 4, territories: []},
        fighters: {
          Gaffer: {type: Road Captain}, Shovel: {type: Road Sergeant},
          Dig: {type: Gunner}, Delve: {type: Gunner}, Pup: {type: Greenhorn}}""",
    # Worth 120 + 90 + 2 x 30 = 270, with its type's own territory. Rook has Ld 7+ and Jay 5+.
    "crows": """
        name: Vent Crows, player: black, type: Goliath,
        opening: {credits: 300, reputation: 4},
        fighters: {
          Rook: {type: Elder, category: leader, price: 120, stats: [4,3,3,4,4,2,3,2,7,5,5,5]},
          Jay: {type: Talon, category: champion, price: 90, stats: [4,3,3,4,4,2,3,2,5,5,5,5]},
          Caw: {type: Wing, category: ganger, price: 30, stats: [4,4,4,3,3,1,3,1,9,7,7,7]},
          Peck: {type: Wing, category: ganger, price: 30, stats: [4,4,4,3,3,1,3,1,9,7,7,7]}}""",
}


def described(category, type_name="Stranger", price=40):
    """The keys of a fighter whose type is described in place."""
    stats = "[5, 4, 4, 3, 3, 1, 4, 1, 8, 8, 8, 8]"
    return f"type: {type_name}, category: {category}, price: {price}, stats: {stats}"


def encoded(files):
    return {path: text.encode() for path, text in files.items()}


def write(folder, files):
    """Save `{path: content}` in a folder. A dict is written as JSON, which YAML reads."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, indent=1, ensure_ascii=False)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def referee(files, **options):
    """The campaign that some files make, given as `{path: text}`."""
    return replay(read(encoded(files)), **options)


@lru_cache
def _block(text):
    return YAML(typ="safe").load(f"{{{text}}}")


def _merged(base, change):
    """Blocks merge, and `null` removes."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    merged = base | {key: _merged(base.get(key), value) for key, value in change.items()}
    return {key: value for key, value in merged.items() if value is not None}


class War:
    gangs = GANGS

    def __init__(self, settings=""):
        self.trees = {"campaign.yml": _merged(_block(SETTINGS), _block(settings))}
        self.weeks = 0
        self.gang("wasps").gang("moles")

    # What happens

    def settle(self, settings):
        """Change campaign.yml."""
        self.trees["campaign.yml"] = _merged(self.trees["campaign.yml"], _block(settings))
        return self

    def gang(self, gang_id, keys="", like=None, **fighters):
        """Change a gang's file, or add one `like` another's. A fighter of None is left out."""
        path = f"gangs/{gang_id}.yml"
        tree = self.trees.get(path) or _block(self.gangs[like or gang_id])
        change = {name: text and _block(text) for name, text in fighters.items()}
        named = {"name": gang_id.title()} if like else {}
        self.trees[path] = _merged(tree, named | _block(keys) | {"fighters": change})
        return self

    def found(self, gang_id, keys="", **fighters):
        """As `gang`, for one that is new and pays its way."""
        return self.gang(gang_id, f"opening: null, {keys}", **fighters)

    def holds(self, gang_id, *territories):
        return self.gang(gang_id, f"opening: {{territories: [{', '.join(territories)}]}}")

    def battle(self, keys="", **sides):
        """A draw with full crews, unless it says otherwise. The two usual gangs fill any gap."""
        report = _merged({"winner": "draw"}, _block(keys))
        for usual in ("wasps", "moles"):
            if len(sides) + ("outsiders" in report) < 2:
                sides.setdefault(usual, "")
        gangs = {gang: _merged({"crew": "all"}, _block(side)) for gang, side in sides.items()}
        return self._file("battles", report | {"gangs": gangs})

    def downtime(self, keys="", **sides):
        gangs = {gang: _block(side) for gang, side in sides.items()}
        return self._file("downtime", _block(keys) | {"gangs": gangs})

    def ruling(self, keys):
        return self._file("rulings", {"reason": "The club agreed"} | _block(keys))

    def under(self, edition):
        """A copy of the campaign so far, in another edition."""
        other = copy(self)
        settings = self.trees["campaign.yml"] | {"ruleset": edition}
        other.trees = self.trees | {"campaign.yml": settings}
        return other

    @property
    def released(self):
        """A copy in the last released edition of the same format."""
        return self.under(LAST_RELEASED[self.trees["campaign.yml"]["ruleset"]])

    def _file(self, folder, tree):
        date = FIRST_DAY + dt.timedelta(weeks=self.weeks)
        self.weeks += 1
        self.trees[f"{folder}/{self.weeks}.yml"] = {"date": date} | tree
        return self

    # What the referee makes of it

    @property
    def files(self):
        """As `{path: text}`. Each is JSON, which is YAML too."""

        def listed(tree):
            fighters = [{"name": name} | keys for name, keys in tree["fighters"].items()]
            return tree | {"fighters": fighters}

        return {
            path: json.dumps(listed(tree) if "fighters" in tree else tree, indent=1, default=str)
            for path, tree in self.trees.items()
        }

    @property
    def campaign(self):
        return _refereed(tuple(self.files.items()))

    @property
    def export(self):
        assert not self.campaign.errors, self.campaign.errors
        return SimpleNamespace(**export(self.campaign))

    def __getitem__(self, name):
        """A gang by id, or a fighter by name or as `gang/name`, as the export has them."""
        gangs = self.export.gangs
        if name in gangs:
            return SimpleNamespace(**gangs[name])
        gang_id, _, name = name.rpartition("/")
        rosters = [gangs[one]["fighters"] for one in ([gang_id] if gang_id else gangs)]
        [fighter] = [roster[name] for roster in rosters if name in roster]
        return SimpleNamespace(**fighter)

    def codes(self, severity):
        return [str(p.code) for p in self.campaign.problems if p.severity == severity]

    def refuses(self, code, *words, file=None):
        """There is one error, which says all of `words`. If it is a breach, a waiver lifts it.

        It is in the latest dated file, if there is one and no other `file` is named.
        """
        assert self.codes("error") == [code], self.campaign.errors
        [error] = self.campaign.errors
        assert all(str(word) in f"{error.message} {error.hint}" for word in words), error
        if file or self.weeks:
            assert error.file.endswith(f"/{file or self.weeks}.yml"), error
        if error.code.waivable:
            waived = json.loads(self.files[error.file]) | {"waive": {code: "Agreed"}}
            after = referee(self.files | {error.file: json.dumps(waived)})
            assert not after.errors, after.errors
            assert "Agreed" in [problem.waiver for problem in after.problems]
        return error

    def newly_refuses(self, code, *words, file=None):
        """As `refuses`, where the released editions only warn."""
        self.released.warns(code, *words)
        return self.refuses(code, *words, file=file)

    def warns(self, code, *words):
        """There is no error, and one warning with this code, which says all of `words`."""
        assert not self.campaign.errors, self.campaign.errors
        [warning] = [problem for problem in self.campaign.problems if str(problem.code) == code]
        assert warning.severity == "warning"
        assert all(str(word) in f"{warning.message} {warning.hint}" for word in words), warning
        return warning


@lru_cache(maxsize=1)
def _refereed(files):
    return referee(dict(files))
