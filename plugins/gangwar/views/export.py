"""The state as plain data, as `gangwar export` and the site's `data/campaign.json` give it."""

from typing import Any

from pydantic_core import to_json

from gangwar.engine.model.state import Fighter, Gang, pieces
from gangwar.engine.replay.campaign import Campaign
from gangwar.engine.rules.kit.profiles import gear_changes
from gangwar.schema.campaign import FORMAT
from gangwar.schema.rules.ruleset import Ruleset
from gangwar.views.gangs.cards import as_equipped


def export(campaign: Campaign) -> dict[str, Any]:
    state, rules = campaign.state, campaign.rules
    return {
        "format": FORMAT,
        "name": campaign.settings.name,
        "phase": state.progress.phase,
        "standings": [gang.id for gang in campaign.standings],
        **campaign.format.export(campaign.referee),
        "gangs": {gang_id: _gang(gang, rules) for gang_id, gang in sorted(state.gangs.items())},
    }


def export_json(campaign: Campaign) -> str:
    return to_json(export(campaign), indent=1, ensure_ascii=True).decode() + "\n"


def _gang(gang: Gang, rules: Ruleset) -> dict[str, Any]:
    figures = gang.figures(rules)
    # By the rules and not the format, since `dominion-1` exports a score that ranks nobody.
    scored = "score" in rules.model_fields_set
    return {
        "name": gang.name,
        "player": gang.player,
        "type": gang.type,
        "credits": gang.credits,
        "reputation": gang.reputation,
        "rating": figures.rating,
        "wealth": figures.wealth,
        "wins": gang.wins,
        "draws": gang.draws,
        "losses": gang.losses,
        "battles": gang.battles,
        **({"score": rules.score.of(gang.wins, gang.draws, gang.losses)} if scored else {}),
        "kills": gang.kills,
        "outlaw": gang.is_outlaw(rules),
        "withdrawn": gang.withdrawn,
        "leader": gang.leader.name if gang.leader else None,
        "territories": [territory.name for territory in gang.territories],
        "stash": [item.name for item in pieces(gang.stash)],
        "captives": [captive.name for captive in gang.captives],
        "tactics": list(gang.tactics),
        "fighters": {fighter.name: _fighter(fighter, rules) for fighter in gang.everyone},
    }


def _fighter(fighter: Fighter, rules: Ruleset) -> dict[str, Any]:
    return {
        "type": fighter.type.name,
        "category": fighter.category,
        "status": fighter.status,
        "recovering": fighter.recovering,
        "xp": fighter.xp,
        "lifetime_xp": fighter.lifetime_xp,
        "value": fighter.value,
        "stats": _stats(fighter, rules),
        "gear": [item.name for item in pieces(fighter.gear)],
        "sets": {title: list(items) for title, items in fighter.sets.items()},
        "upgrades": [upgrade.name for upgrade in fighter.upgrades],
        "powers": list(fighter.powers),
        "owner": fighter.owner.name if fighter.owner else None,
        "skills": list(fighter.skills),
        "injuries": [injury.name for injury in fighter.injuries],
        "advances": [advance.name for advance in fighter.advances],
        "kills": fighter.kills,
        "bounty": fighter.bounty,
    }


def _stats(fighter: Fighter, rules: Ruleset) -> dict[str, int | None]:
    """The stats on a fighter's first card, on foot, where the rules let gear change them."""
    if not rules.carrying.gear_changes_stats:
        return dict(fighter.stats)
    changes = gear_changes(next(iter(as_equipped(fighter, rules).values())), rules)
    return {
        stat: None if value is None else value + changes.get(stat, 0)
        for stat, value in fighter.stats.items()
    }
