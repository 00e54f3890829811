"""A player in the builder, who does just what its pickers and buttons do."""

import json

from tests.form.player import Player, walk


class Shopper(Player):
    browsing = None

    def look(self):
        self.review = self.call("review", self.browsing or {})
        return self

    def browse(self, **browsing):
        self.browsing = browsing
        return self.look()

    def open(self, words, **more):
        """Tap an offer that opens a picker."""
        offers = (offer for item in self.items("offers") for offer in item["offers"])
        return self.browse(**next(o["opens"] for o in offers if words in o["label"]) | more)

    def equip(self, name, field="gear", **more):
        return self.browse(at=[*self.hired(name)["hire"]["address"], field], **more)

    @property
    def picker(self):
        return self.review["picker"]

    @property
    def shelves(self):
        return {shelf["title"]: shelf["rows"] for shelf in self.picker["shelves"]}

    def row(self, label):
        return next(row for rows in self.shelves.values() for row in rows if row["label"] == label)

    def pick(self, label, allowed=True):
        row, key = self.row(label), self.picker["offers"]["key"]
        assert (not row["objection"]) == allowed, row["objection"]
        if "writes" in row:
            return self.change(answers=self.draft["answers"] | row["writes"])
        start = self.browsing.get("start", {}) | row["start"]
        if self.picker["stocks"] == "fighters":
            self.browsing = {"at": [*json.loads(key), "gear"]}
        return self.set(key, start)

    def recruit(self, kind, name=None, *gear, offer="Add a fighter"):
        self.open(offer).pick(kind)
        if name:
            self.answer("fighter's name", name)
        for item in gear:
            self.pick(item)
        return self

    def question(self, words, nth=-1):
        """Only those of the fighter who is being equipped, if there is one."""
        entry = self.picker and self.picker["entry"]
        items = walk(entry["items"]) if entry else self.items("question")
        return [item for item in items if words in item.get("label", "")][nth]

    @property
    def hires(self):
        cards = (card for card in self.items("entry") if "hire" in card)
        return sorted(cards, key=lambda card: card["hire"]["place"])

    def hired(self, name):
        return next(card for card in self.hires if card["title"] == name)

    def move(self, name, move):
        self.browsing = None
        writes = self.hired(name)["hire"]["moves"][move]
        return self.change(answers=self.draft["answers"] | writes)


def new_list(service, gang_type, **heading):
    heading = {"name": "Newcomers", "player": "first-timer", "type": gang_type} | heading
    return Shopper(service, "gangs", heading=heading)
