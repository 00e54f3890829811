"""A campaign of three small gangs in each format, for tests that hold in all of them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    settings: str
    rulings: tuple[str, ...] = ()
    """What moves the campaign on, in order."""
    types: tuple[str, str, str] = ("Orlock", "Road Captain", "Gunner")
    opening: str = "opening: {credits: 600}"


_LAND = "territories: [Old Ruins, Tunnels, Corpse Farm, Tech Bazaar, Generatorium, Bone Shrine]"
FORMATS = {
    "gang-war-3": Format("minimum_battles: 50"),
    "dominion-2": Format(_LAND, ("cycle: 4", "cycle: 5")),
    "n26-1": Format(_LAND, ("cycle: 4", "cycle: 5"), ("Escher", "Gang Queen", "Little Sister")),
}
GANGS = ("ants", "bats", "cats")


def founded(ruleset):
    kind = FORMATS[ruleset]
    house, leader, ganger = kind.types
    fighters = f"[{{name: Boss, type: {leader}}}, {{name: Hand, type: {ganger}}}]"
    return {"campaign.yml": f"name: Model\nruleset: {ruleset}\n{kind.settings}"} | {
        f"gangs/{gang}.yml": f"name: {gang.title()}\nplayer: {gang}\ntype: {house}\n"
        f"{kind.opening}\nfighters: {fighters}"
        for gang in GANGS
    }
