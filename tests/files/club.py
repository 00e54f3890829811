"""One small campaign with a file of every kind, in each of YAML's two styles.

`$fighter` and the like stand where a test puts its own spelling.
"""

import json
from functools import cache
from string import Template

from gangwar.engine.replay.campaign import replay
from gangwar.files.events import fastest_events, pure_events
from gangwar.files.folder import read
from gangwar.files.text import Unreadable, decode
from gangwar.files.tree import parse
from gangwar.views.export import export

CAMPAIGN, GANG, RIVAL = "campaign.yml", "gangs/queens.yml", "gangs/dogs.yml"
BATTLE, DOWNTIME, RULING = "battles/one.yml", "downtime/two.yml", "rulings/three.yml"
KINDS = [CAMPAIGN, GANG, BATTLE, DOWNTIME, RULING]

BLOCK = {
    CAMPAIGN: """\
name: $title
story: $story
leadership_challenges: false
house_rules:
  starting_credits: $thousand
  items:
    $item:
      price: $seventy
""",
    GANG: """\
name: $gang
player: north
type: Escher
joined: $date
story: $story
fighters:
  - name: $fighter
    type: Gang Queen
    gear:
      - $item
  - name: Smokin'
    type: Sister
stash:
  - item: Lucky charm
    price: $seventy
""",
    RIVAL: """\
name: Iron Dogs
player: south
type: Orlock
fighters:
  - name: Brakk
    type: Road Captain
  - name: Tor
    type: Gunner
""",
    BATTLE: """\
date: $date
winner: $gang
story: $story
gangs:
  $gang:
    crew:
      - $fighter
      - Smokin'
    extra_xp:
      $fighter: $two
    rewards:
      credits: $thousand
      reputation: $two
    actions:
      - fighter: $fighter
        action: Work the Turf
        roll: 4
  dogs:
    crew: all
    injuries:
      - fighter: Tor
        by: $fighter
        roll: 44
    rewards:
      credits: $minus
""",
    DOWNTIME: """\
date: $date
story: $story
gangs:
  $gang:
    give:
      - to: dogs
        credits: $seventy
    buy:
      - item: $item
        for: $fighter
""",
    RULING: """\
date: $date
reason: $story
adjust:
  $gang:
    credits: $minus
    fighters:
      $fighter:
        xp: $two
""",
}
FLOW = {
    CAMPAIGN: """\
{name: $title, story: $story, leadership_challenges: false,
 house_rules: {starting_credits: $thousand, items: {$item: {price: $seventy}}}}
""",
    GANG: """\
name: $gang
player: north
type: Escher
joined: $date
story: $story
fighters:
  - {name: $fighter, type: Gang Queen, gear: [$item]}
  - {type: Sister, name: Smokin'}
stash: [{item: Lucky charm, price: $seventy}]
""",
    RIVAL: BLOCK[RIVAL],
    BATTLE: """\
date: $date
winner: [$gang]
story: $story
gangs:
  $gang:
    crew: [Smokin', $fighter]
    extra_xp: {$fighter: $two}
    rewards: {credits: $thousand, reputation: $two}
    actions:
      - {fighter: $fighter, action: Work the Turf, roll: 4}
  dogs:
    crew: all
    injuries: [{fighter: Tor, roll: 44, by: $fighter}]
    rewards: {credits: $minus}
""",
    DOWNTIME: """\
date: $date
story: $story
gangs: {$gang: {give: [{to: dogs, credits: $seventy}],
  buy: [{item: $item, for: $fighter}]}}
""",
    RULING: """\
date: $date
reason: $story
adjust:
  $gang: {credits: $minus, fighters: {$fighter: {xp: $two}}}
""",
}
STYLES = {"block": BLOCK, "flow": FLOW}
CLEAN = {
    "title": "Sump War",
    "gang": "Ash Queens",
    "fighter": "Vex",
    "item": "Sump hook",
    "story": "A quiet night.",
    "date": "2027-01-09",
    "two": "2",
    "seventy": "70",
    "thousand": "1000",
    "minus": "-20",
}


def club(style="block", **spellings):
    return {
        path: Template(text).substitute(CLEAN | spellings) for path, text in STYLES[style].items()
    }


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def reading(text, events):
    try:
        return parse(text, events)
    except Unreadable as error:
        return error.fault.code, error.line


def tree(text):
    """What both parsers make of a text, or the code and line with which both refuse it."""
    found = reading(text, fastest_events)
    assert reading(text, pure_events) == found
    return found


@cache
def _both_parsers_agree(content):
    """Most of a club's files are the same from test to test, and one parser is slow."""
    tree(decode(content))


def refereed(files):
    saved = {path: c.encode() if isinstance(c, str) else c for path, c in files.items()}
    for path, content in saved.items():
        if isinstance(files[path], str) and len(content) < 5000:
            _both_parsers_agree(content)
    return replay(read(saved))


def exported(files):
    campaign = refereed(files)
    assert not campaign.errors
    return export(campaign)


def only_error(files, code, file, line, *words):
    errors = refereed(files).errors
    assert [(str(error.code), error.file, error.line) for error in errors] == [(code, file, line)]
    assert all(word in f"{errors[0].message} {errors[0].hint}" for word in words), errors


def changed(path, old, new, style="block"):
    files = club(style)
    assert old in files[path]
    return files | {path: files[path].replace(old, new, 1)}


def line_of(text, part):
    return text.count("\n", 0, text.index(part)) + 1
