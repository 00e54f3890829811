"""A player at the form, who does just what the page does: writes under the keys of a review."""

import io
import json
import zipfile
from zlib import crc32

from gangwar.files.folder import read
from gangwar.form.filing import Repository
from gangwar.form.periods import replay_with_snapshots
from gangwar.form.publish import form_files
from gangwar.form.records.archive import Archive
from gangwar.form.service import FormService
from tests.form.club import REPOSITORY, TODAY
from tests.support import encoded

GITHUB = Repository(REPOSITORY, "main", "campaign")


def replayed(files):
    folder = read(encoded(files))
    campaign, snapshots = replay_with_snapshots(folder)
    assert campaign.errors == []
    return campaign, snapshots


class Worker(FormService):
    """Fetches the pieces that are wanted, as worker.js does."""

    def __init__(self, site):
        bundle = zipfile.ZipFile(io.BytesIO(site["report/campaign.zip"]))
        super().__init__(Archive(bundle.read("archive.json")))
        self.site, self.fetched = site, []

    def ask(self, *request, offline=False):
        answer = json.loads(self.call(json.dumps(request), offline))
        self.calendar.look_ahead()
        if not (isinstance(answer, dict) and "wanted" in answer):
            return answer
        for address in answer["wanted"]:
            self.fetched.append(address)
            self.receive(self.site[f"report/{address}"].decode())
        return self.ask(*request)


def service_for(files):
    return Worker(form_files(*replayed(files), GITHUB))


def walk(items):
    for item in items:
        yield item
        yield from walk(item.get("items", ()))


def finished(path, text):
    """As much of a draft as says that it was finished as this file."""
    file = {"path": path, "text": text}
    return {"id": f"x{crc32(path.encode())}", "kind": path.partition("/")[0], "file": file}


class Player:
    def __init__(self, service, kind, today=TODAY, unmerged=None, **draft):
        """`unmerged` are the phone's other finished files, as `{path: text}`."""
        self.service, self.today = service, today
        self.others = [finished(*file) for file in (unmerged or {}).items()]
        self.draft = {"id": "1", "kind": kind, "heading": {"date": TODAY}, "answers": {}} | draft
        self.look()

    def call(self, method, *more):
        return self.service.ask(method, self.draft, self.others, self.today, *more)

    def look(self):
        self.review = self.call("review")
        return self

    def set(self, key, value):
        self.draft["answers"][key] = value
        return self.look()

    def change(self, **keys):
        self.draft |= keys
        return self.look()

    def adopt(self, body):
        return self.change(answers=self.call("adopt", body))

    def items(self, kind):
        steps = [step for side in self.review["sides"] for step in side["steps"]]
        steps += self.review.get("desk") or self.review.get("steps", ())
        everything = [*self.review["problems"], *walk(steps)]
        return [item for item in everything if item.get("kind") == kind]

    def question(self, words, nth=-1):
        return [item for item in self.items("question") if words in item["label"]][nth]

    def answer(self, words, value, nth=-1):
        question = self.question(words, nth)
        values = {choice["label"]: choice["value"] for choice in question["choices"]}
        if question["shape"] == "choice" and value is not None:
            value = [values[v] for v in value] if question["listed"] else values.get(value, value)
        return self.set(question["key"], value)

    def take(self, words):
        offers = [(item["key"], o) for item in self.items("offers") for o in item["offers"]]
        key, offer = next((key, offer) for key, offer in offers if words in offer["label"])
        return self.set(key, offer["start"])

    def remove(self, words):
        return self.set(next(e for e in self.items("entry") if words in e["title"])["key"], None)

    def waive(self, reason):
        return self.set(next(p["waive"] for p in self.items("problem") if p["waive"]), reason)

    def hurt(self, fighter, roll):
        self.take("Add an injury").answer("Who went out", fighter)
        return self.answer(f"Lasting Injury of {fighter}", roll)

    def hire(self, kind, name, offer="Hire a fighter"):
        return self.take(offer).answer("fighter's type", kind).answer("fighter's name", name)

    @property
    def pending(self):
        return [item["label"] for item in self.items("question") if item["pending"]]

    @property
    def credits(self):
        return self.review["sides"][0]["credits"]

    def file(self):
        return self.call("hand_over")

    def text(self):
        file = self.file()
        assert file["sound"], file
        return file["text"]

    def after(self, files):
        """The gangs, once the file has joined the campaign and passed."""
        file = self.file()
        return replayed(files | {file["path"]: file["text"]})[0].state.gangs


def battle(service, mine="dogs", theirs="queens", winner=None, date=TODAY, **options):
    """With everyone in the crew."""
    sides = {"gangs": [mine, theirs], "own": [mine], "winner": [winner or mine]}
    player = Player(service, "battles", heading={"date": date}, **sides, **options)
    return everyone(player)


def everyone(player):
    for crew in [q for q in player.items("question") if q["everyone"] and q["pending"]]:
        player.set(crew["key"], [c["value"] for c in crew["choices"] if not c["objection"]])
    return player


def correction(service, path, draft_id="1", **options):
    return Player(service, **service.ask("reopen", path, draft_id, TODAY)["draft"], **options)


def trip(service, gang="dogs", **options):
    return Player(service, "downtime", gangs=[gang], **options)


class AtTheTable(Player):
    """Looks at the evening where a player afterwards looks at the review."""

    def __init__(self, service, scenario="", mine="queens", own=None, **draft):
        heading = {"date": TODAY, "scenario": scenario}
        sides = {"gangs": ["queens", "dogs"], "own": own or [mine]}
        super().__init__(service, "battles", heading=heading, **sides | draft)

    def look(self):
        self.review = self.call("evening", False)
        self.side = self.review["sides"][0]
        return self

    @property
    def cards(self):
        return {card["name"]: card for card in self.side["cards"]}

    @property
    def told(self):
        return [item["text"] for item in self.items("outcome")]

    def moves(self, fighter=None):
        if fighter:
            return [move for some in self.cards[fighter]["moves"].values() for move in some]
        return [*self.side["moves"], *(m for item in self.items("moves") for m in item["moves"])]

    def tap(self, label, fighter=None, nth=0):
        move = [move for move in self.moves(fighter) if move["label"].startswith(label)][nth]
        return self.change(answers=self.draft["answers"] | move["writes"])

    def afterwards(self, winner):
        return Player(self.service, **self.draft | {"winner": [winner]})


def any_answer(question, taps):
    barred = {choice["value"] for choice in question["choices"] if choice["objection"]}
    values = [choice["value"] for choice in question["choices"]]
    options = {
        "dice": [face for face in question["throws"] if str(face) not in barred],
        "choice": [value for value in values if value not in barred] or values,
        "number": [1, 5],
        "text": [f"No. {taps.randrange(9)}: 'Ard #1"],
        "flag": [True],
        "names": ["Last Gasp"],
        "statline": [["4"] * len(question["boxes"])],
    }[question["shape"]]
    if not (question["listed"] and options):
        return taps.choice(options or [None])
    most = min(question["most"], len(options))
    if question["shape"] == "dice" or question["repeats"]:
        return taps.choices(options, k=max(1, question["least"]))
    return taps.sample(options, k=most if question["everyone"] else min(most, 1))
