"""A gang's Offshoot: its successor in the next Gang War."""

from gangwar.engine.formats.gang_war.offshoots import inheritance
from gangwar.engine.model.state import Gang, Territory
from gangwar.engine.replay.campaign import Campaign
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.blanks.successors import Successor, holding_entry, listing, with_veterans


def offshoot_of(campaign: Campaign, gang: Gang, rules: Ruleset) -> Successor:
    """A gang's Offshoot, for a campaign that has `rules`."""
    hunters = campaign.rules.gang_type(gang.type).hunters
    worth = sum(fighter.value for fighter in gang.roster) + gang.credits
    purse = worth if hunters else rules.offshoot_credits
    successor = with_veterans(campaign, gang, rules, purse)
    kept = _share(gang, campaign.rules, inheritance(len(gang.territories), rules))
    successor.file["offshoot"] = {
        "of": gang.name,
        "reputation": gang.reputation,
        "territories": [holding_entry(each, campaign, rules) for each in gang.territories],
        "keep": [holding_entry(each, campaign, rules) for each in kept] or None,
        "credits": purse if hunters else None,
    }
    others = (territory.name for territory in gang.territories if territory not in kept)
    successor.notes += listing(f"It keeps any {len(kept)} of the territories. Not kept", others)
    if hunters:
        successor.notes.append("Set `credits` as the Hunting Pact says.")
    return successor


def _share(gang: Gang, rules: Ruleset, most: int) -> list[Territory]:
    """The territories that the Offshoot keeps: its home first, and plain Turf last."""
    order = sorted(
        gang.territories,
        key=lambda t: (not t.rules(rules).home, t.rules(rules).behaviour == "turf"),
    )
    return order[:most]
