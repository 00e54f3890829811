"""Seeded damage to valid campaigns. For a long run: `python -m tests.files.mutations 100000`."""

import random
import re
import sys
import traceback
from collections import Counter
from copy import deepcopy
from functools import cache
from json import dumps
from pathlib import Path

from gangwar.engine.replay.campaign import replay
from gangwar.files.folder import read
from gangwar.files.tree import parse
from gangwar.ruleset import edition
from gangwar.views.export import export_json
from tests.files.club import club
from tests.support import encoded

FROZEN = Path(__file__).parent / "format-1" / "campaign"
BYTES = [*(bytes([b]) for b in b" \n\t\r:,-#'\"[]{}&*!|>?%~\\0\x00\xff"), "“é−\u00a0".encode()]
NUMBERS = [*map(str, range(-1, 13)), "44", "54", "55", "61", "66", "100", "999999999", "-999999999"]
ODDITIES = [None, [], {}, "", "null", "all", "draw", "random", True, "9999-12-31", "a/b", [["1"]]]


@cache
def campaigns():
    paths = sorted(FROZEN.rglob("*.yml"))
    whole = {path.relative_to(FROZEN).as_posix(): path.read_bytes() for path in paths}
    # Laying house rules over the ruleset takes longer than all the rest, so the parts go without.
    plain = {
        path: re.sub(rb"(?m)^ *(tactics|expect|reroll): .*\n", b"", text)
        .replace(b"type: Shades", b"type: Delaque")
        .replace(b"roll: 6\n      challenger", b"roll: 4\n      challenger")
        for path, text in whole.items()
    }
    plain["campaign.yml"] = b"name: War\nminimum_battles: 3\nallow: [Palanite Enforcers, Spyrers]\n"
    plain["rulings/6-corrections.yml"] = re.sub(
        rb"withdraw.*|, tactics: \[\w+]|  (shades|hunters).*",
        b"",
        whole["rulings/6-corrections.yml"],
    )
    parts = [
        {path: text for path, text in plain.items() if re.search(f"campaign|/({starts})", path)}
        for starts in ("q|d|1|5|6", "s|w|h|2|4")
    ]
    small = [encoded(club(s)) for s in ("block", "flow")]
    return [whole, *parts, *small]


def slots(tree, path=()):
    """Each place in a tree: its path, and what holds it."""
    for step in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield (*path, step), tree
        if isinstance(tree[step], dict | list):
            yield from slots(tree[step], (*path, step))


@cache
def tree_of(content):
    return parse(content.decode())


@cache
def vocabulary():
    """Every key of the campaigns, with all the values that it has in them or in the ruleset."""
    trees = [tree_of(path.read_bytes()) for path in sorted(FROZEN.rglob("*.yml"))]
    values = {}
    for tree in trees:
        for path, holder in slots(tree):
            key = next(step for step in reversed(path) if isinstance(step, str))
            values.setdefault(key, []).append(holder[path[-1]])
    rules = edition().rules
    for key in ("territory", "territories", "gain", "steal", "pillage", "lose", "via"):
        values[key] += rules.territories
    values["type"] += [*rules.gang_types, *rules.hirelings]
    values["action"] += ["Collect Winnings", "Exploit Refinery", "Buy from the Guilders"]
    return values


def of_bytes(dice, content):
    at = dice.randrange(len(content))
    return content[:at] + dice.choice([b"", *BYTES]) + content[at + dice.choice([0, 1, 1, 9]) :]


def of_lines(dice, content):
    lines = content.split(b"\n")
    line = lines.pop(dice.randrange(len(lines)))
    for _ in range(dice.randrange(3)):
        lines.insert(dice.randint(0, len(lines)), dice.choice([line, line[2:], b"  " + line]))
    return b"\n".join(lines)


def of_dice(dice, content):
    found = dice.choice(list(re.finditer(rb"(?<![\d-])\d{1,3}\b|$", content)))
    return content[: found.start()] + dice.choice(NUMBERS).encode() + content[found.end() :]


def of_names(dice, content):
    names = re.findall(rb"\b[A-Z][a-z]+\b|queens|dogs|shades|watch", content)
    return content.replace(dice.choice(names), dice.choice(names), dice.choice([1, 99]))


def of_tree(dice, content):
    tree = deepcopy(tree_of(content))
    path, holder = dice.choice(list(slots(tree)))
    words, step = vocabulary(), path[-1]
    key = next(step for step in reversed(path) if isinstance(step, str))
    match dice.randrange(6):
        case 0:
            del holder[step]
        case 1:
            holder[step] = dice.choice(ODDITIES + NUMBERS)
        case 2 if isinstance(holder, dict):
            key = dice.choice(list(words))
            holder[key] = dice.choice(words[key])
        case 2:
            holder.append(holder[step])
        case _:
            holder[step] = dice.choice(words.get(key, NUMBERS))
    return dumps(tree).encode()


@cache
def rules_in_play():
    shipped = edition().tree
    tree = {key: value for key, value in shipped.items() if key not in ("items", "hirelings")}
    tree["gang_types"] = {name: tree["gang_types"][name] for name in ("Escher", "Orlock")}
    tree["items"] = {name: shipped["items"][name] for name in ("Boltgun", "Lasgun", "Bionic leg")}
    found = [(path, holder[path[-1]]) for path, holder in slots(tree)]
    return [pair for pair in found if all(isinstance(step, str) for step in pair[0])]


def house_rule(dice):
    """A ruling that changes one shipped rule, part of the way through the campaign."""
    section = dice.choice([None, "tables", "territories", "experience", "composition"])
    rules = [rule for rule in rules_in_play() if section in (None, rule[0][0])]
    path, _ = dice.choice(rules)
    alike = [value for other, value in rules if path[-1] == other[-1] or path[:-1] == other[:-1]]
    change = dice.choice(dice.choice([alike, alike, NUMBERS, ODDITIES, [None]]))
    tree = {"tables": deepcopy(edition().tree["tables"])} if path[0] == "tables" else {}
    holder = tree
    for step in path[:-1]:
        holder = holder.setdefault(step, {})
    holder[path[-1]] = change
    if path[0] == "tables" and len(path) > 1:
        tree["tables"] = {path[1]: tree["tables"][path[1]]}
    date = dice.choice(["2027-01-01", "2027-01-09", "2027-01-20"])
    return dumps({"date": date, "reason": "Why not", "house_rules": tree}).encode()


def mutated(seed):
    dice = random.Random(seed)
    [valid] = dice.choices(campaigns(), [2, 50, 46, 1, 1])
    files = dict(valid)
    for path in dice.choices(
        list(files), [len(text) for text in files.values()], k=dice.choice([1, 1, 2, 3])
    ):
        [damage] = dice.choices([of_bytes, of_lines, of_dice, of_names, of_tree], [1, 1, 2, 2, 6])
        files[path] = damage(dice, valid[path])
    if dice.random() < 0.06:
        files["rulings/9.yml"] = house_rule(dice)
    return files


def survive(files):
    """Referee and export a campaign. Returns whether it was free of errors."""
    campaign = replay(read(files), tally=True)
    for problem in campaign.problems:
        lines = len(re.split(rb"\r\n?|\n", files[problem.file]))
        assert 1 <= problem.line <= lines, problem
        assert problem.message, problem
        assert problem.hint, problem
    return not campaign.errors and bool(export_json(campaign))


def main(count, first=0):
    tally = Counter()
    for seed in range(first, first + count):
        files = mutated(seed)
        try:
            tally["passed" if survive(files) else "refused"] += 1
        except Exception:
            tally["crashed"] += 1
            print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
        if tally.total() % 5000 == 0 or tally.total() == count:
            print(tally.total(), dict(tally), flush=True)
    return tally["crashed"] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
