"""History holds still: later versions pass this without a change to anything in format-1*/."""

import json

import pytest

from gangwar.disk import load
from gangwar.files.folder import KINDS, kind_of
from gangwar.files.tree import parse
from gangwar.names import fold
from gangwar.ruleset import EDITIONS, edition
from gangwar.schema.base import Model, inner_model
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.export import export
from tests.files.frozen import FROZEN, as_far_as
from tests.manual.reference import models_within


@pytest.mark.parametrize("folder", FROZEN, ids=lambda folder: folder.name)
def test_a_frozen_campaign_has_its_frozen_export(folder):
    campaign = load(folder / "campaign")
    frozen = json.loads((folder / "export.json").read_text(encoding="utf-8"))
    assert not campaign.errors
    now = export(campaign)
    assert as_far_as(frozen, now) == frozen
    assert [list(gang["fighters"]) for gang in now["gangs"].values()] == [
        list(gang["fighters"]) for gang in frozen["gangs"].values()
    ]


def declared(model, key):
    """A key that several models inherit is one key."""
    owners = [base for base in model.__mro__ if issubclass(base, Model) and base is not Model]
    return [base for base in owners if fold(key) in base.spellings][-1].__name__, key


def keys_used(model, tree, path=()):
    if isinstance(tree, list):
        for index, item in enumerate(tree):
            yield from keys_used(model, item, (*path, index))
    elif isinstance(tree, dict):
        if inner_model(model, (*path, 0)) and path[-1] == "swap":
            path += (0,)  # One block stands for a list.
        block = inner_model(model, path)
        for key, inner in tree.items():
            if block:
                yield declared(block, key)
            yield from (
                keys_used(Ruleset, inner)
                if key == "house_rules"
                else keys_used(model, inner, (*path, key))
            )


def test_the_frozen_campaigns_use_every_key():
    """When a later version adds a key, freeze a new campaign for it beside the others.

    A key of the ruleset may be used by an edition instead, since those are frozen too.
    """
    used = {key for name in EDITIONS for key in keys_used(Ruleset, edition(name).tree)}
    for root in (folder / "campaign" for folder in FROZEN):
        for file in root.rglob("*.yml"):
            model = KINDS[kind_of(file.relative_to(root).as_posix())]
            used.update(keys_used(model, parse(file.read_text(encoding="utf-8"))))
    models = models_within([*KINDS.values(), Ruleset])
    assert used == {declared(model, key) for model in models for key in model.file_keys}
