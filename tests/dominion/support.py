"""Tiny Dominion campaigns. The gangs are those of `tests.support`, with Reputation 4."""

from tests.support import War

LAND = "Old Ruins, Narco Den, Sludge Sea"


def season(land=LAND, settings=""):
    return War(f"ruleset: dominion-2, minimum_battles: null, territories: [{land}], {settings}")


def won(territory, house="Slave Ogryns", side="", keys="", enemy="", **fighters):
    """The crows, of any gang type, have just beaten the moles for a territory."""
    war = season(f"{territory}, Wastes" if territory != "Wastes" else territory)
    war.gang("crows", f"type: {house}, {keys}", **fighters)
    return war.battle(f"stake: {territory}, winner: crows", crows=side, moles=enemy)


def lost(war, territory):
    """In Takeover, the moles take it from them."""
    return war.ruling("cycle: 5").battle(f"stake: {territory}, winner: moles", crows="", moles="")
