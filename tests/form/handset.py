"""A site and the phones that use it. A phone stores what the page's scripts store, and no more."""

import itertools
import json
from copy import deepcopy
from functools import cached_property, lru_cache
from unittest import mock

from gangwar.files.folder import read
from gangwar.form.periods import periods_of, replay_with_snapshots
from gangwar.form.records import archive
from gangwar.form.service import FormService
from gangwar.ruleset import edition
from tests.form.club import TODAY
from tests.form.player import GITHUB, Player
from tests.support import encoded

READY = "Ready to hand in"
_clock = itertools.count(1)


class Site:
    """One version of a campaign, as `gangwar check` and the build see it."""

    def __init__(self, files):
        self.files = files
        folder = read(encoded(files))
        self.campaign, self._snapshots = replay_with_snapshots(folder)

    def plus(self, files):
        return site_of(self.files | files)

    def merge(self, *files):
        """The site once some files are merged, which must pass."""
        merged = self.plus({file["path"]: file["text"] for file in files})
        assert merged.campaign.errors == []
        return merged

    def gang(self, gang_id):
        return self.campaign.state.gangs[gang_id]

    @cached_property
    def _published(self):
        periods = periods_of(self.campaign, self._snapshots)
        return archive.publish(self.campaign, periods, GITHUB, veterans={})

    def start_worker(self):
        text, pieces = self._published
        # Checking the edition's data afresh would be half of the work.
        with mock.patch.object(archive, "Rulebook", lambda name, _: edition(name)):
            return FormService(archive.Archive(text)), pieces


def site_of(files):
    return _site(tuple(sorted(files.items())))


@lru_cache(maxsize=64)
def _site(files):
    return Site(dict(files))


class Handset:
    def __init__(self, gang, site, today=TODAY):
        self.gang, self.today, self.online = gang, today, True
        self.drafts = {}
        self._ids = (f"{gang[:9]}{n}" for n in itertools.count(1))
        self.reload(site)

    def reload(self, site):
        """Offline, the page starts again from the site as it last saw it."""
        self.site = site if self.online else self.site
        self._service, self._pieces = self.site.start_worker()
        for draft_id, state in self.ask("states", list(self.drafts.values())).items():
            self.drafts[draft_id] |= state
        return self

    def ask(self, *request):
        """As worker.js does."""
        answer = json.loads(self._service.call(json.dumps(request)))
        if not (isinstance(answer, dict) and "wanted" in answer):
            return answer
        if not self.online:
            return json.loads(self._service.call(json.dumps(request), offline=True))
        for address in answer["wanted"]:
            self._service.receive(self._pieces[address].decode())
        return self.ask(*request)

    # Starting and opening

    def keep(self, draft):
        blank = {"heading": {}, "gangs": [], "own": [], "winner": [], "answers": {}, "handed": []}
        now = next(_clock)
        draft = {"id": next(self._ids)} | blank | draft | {"begun_at": now, "updated": now}
        self.drafts[draft["id"]] = draft
        return self.open(draft["id"])

    def open(self, draft_id):
        return Screen(self, self.drafts[draft_id])

    def battle(self, enemy, winner=None, own=None, **heading):
        sides = {"gangs": [self.gang, enemy], "own": own or [self.gang]}
        heading = {"date": self.today} | heading
        return self.keep(
            {"kind": "battles", "heading": heading, "winner": [winner or self.gang]} | sides
        )

    def trip(self, **heading):
        sides = {"gangs": [self.gang], "own": [self.gang]}
        return self.keep({"kind": "downtime", "heading": {"date": self.today} | heading} | sides)

    def correction(self, path):
        return self.keep(self.ask("reopen", path, next(self._ids), self.today)["draft"])

    # Links

    def look_at(self, link):
        """What a link shows, before anything is kept."""
        return Screen(self, self._arrival(link)["draft"], visiting=True)

    def partners(self, link):
        return self._arrival(link)["partners"]

    def take_in(self, link, into=None, **chosen):
        """Join a link with a draft, by default the likeliest. With `into=False`, keep it apart."""
        arrival, drafts = self._arrival(link), list(self.drafts.values())
        ids = [partner["id"] for partner in arrival["partners"]]
        if into is False or not ids:
            assert arrival["mayKeep"]
            return self.keep(self.ask("keep_link", arrival["draft"], next(self._ids), drafts))
        assert into in (None, *ids)
        mine = self.drafts[into or ids[0]]
        return self.replace(mine | self.ask("join", mine, arrival["draft"], chosen))

    def replace(self, draft):
        previous = self.drafts[draft["id"]] | {"previous": None}
        self.drafts[draft["id"]] = draft | {"previous": previous}
        return self.open(draft["id"])

    def _arrival(self, link):
        return self.ask("open_link", link, list(self.drafts.values()))


class Screen(Player):
    """One open draft, as in session.js."""

    def __init__(self, phone, draft, visiting=False):
        self.service, self.draft, self.visiting = phone, draft, visiting
        self.id = draft["id"]
        self.look()

    @property
    def today(self):
        return self.service.today

    @property
    def others(self):
        drafts = () if self.visiting else self.service.drafts.values()
        return [d | {"answers": {}, "previous": None} for d in drafts if d["id"] != self.id]

    @property
    def settled(self):
        return self.review.get("settled")

    def set(self, key, value):
        return self.change(answers=self.draft["answers"] | {key: value})

    def change(self, **fields):
        before, draft = deepcopy(self.draft), self.draft
        draft |= fields | {"file": None, "state": "", "updated": next(_clock)}
        keys = [k for k, v in draft["answers"].items() if before["answers"].get(k) != v]
        parts = {gang if (gang := json.loads(key)[1]) in draft["gangs"] else "" for key in keys}
        if any(before[field] != draft[field] for field in ("heading", "winner")):
            parts.add("")
        draft["edited"] = draft.get("edited", {}) | dict.fromkeys(parts, draft["updated"])
        return self.look()

    def choose(self, label):
        """Tap an option of a query, or of a report that the site has."""
        queries = [self.settled] if self.settled else self.review["queries"]
        options = (option for query in queries for option in query["options"])
        return self.change(**next(o["edit"] for o in options if o["label"].startswith(label)))

    def finish(self):
        """The last screen, with its heading under `title`."""
        shown = self.call("hand_over")
        if settled := shown.get("settled"):
            self.draft["state"] = settled["state"]
            return settled
        self.draft |= shown.get("keep") or {}
        return shown | {"title": READY if shown.get("sound") else "Not ready yet"}

    def ready(self):
        shown = self.finish()
        assert shown["title"] == READY, shown
        return shown

    def link(self):
        self.finish()
        return self.call("link")

    def correct_with(self, sides):
        made = self.service.ask("correct_with", self.draft, sides, self.today)
        return self.service.replace(made["draft"])
