"""A small campaign for the form's tests. Nobody has gear, so values are the types' prices."""

import datetime as dt

from tests.site import clubs

FILES = {
    "campaign.yml": """
name: The <Test> War
house_rules:
  territories:
    Toll Bridge: {like: Logistics Hub, credits: 20}
""",
    # Fighters 125 + 100 + 50 + 50 + 20 = 345, and two territories: rating 445.
    "gangs/queens.yml": """
name: Ash Queens
player: north
type: Escher
opening: {credits: 200, reputation: 5, territories: [Turf, Stronghold]}
fighters:
  - {name: Vex, type: Gang Queen}
  - {name: Nyx, type: Gang Matriarch}
  - {name: Kit, type: Sister}
  - {name: Bea, type: Sister}
  - {name: Pip, type: Little Sister}
""",
    # Fighters 105 + 45 + 45 = 195, and one territory: rating 245.
    "gangs/dogs.yml": """
name: Iron Dogs
player: south
type: Orlock
opening: {credits: 100, reputation: 5, territories: [Turf]}
fighters:
  - {name: Brakk, type: Road Captain}
  - {name: '"Mad Dog" O''Hare #2', type: Gunner}
  - {name: Gus, type: Gunner}
""",
    # Fighters 135 + 55 = 190, and one territory: rating 240.
    "gangs/slabs.yml": """
name: The Slabs
player: east
type: Goliath
opening: {credits: 50, territories: [Toll Bridge]}
fighters:
  - {name: Girder, type: Forge Tyrant}
  - {name: Rivet, type: Bruiser}
""",
    # Fighters 100 + 40 + 40 = 180, and one territory: rating 230.
    "gangs/shades.yml": """
name: Pale Shades
player: west
type: Delaque
opening: {credits: 10}
fighters:
  - {name: Hush, type: Master of Shadow}
  - {name: Murk, type: Ghost}
  - {name: Wisp, type: Ghost}
""",
    "battles/opener.yml": """
date: 2027-01-02
winner: slabs
gangs:
  slabs: {crew: all, use: [{territory: Toll Bridge, d6: 1, d3: 1}]}
  shades: {unfinished: true, injuries: [{fighter: Murk, roll: 44}]}
""",
}
TODAY = "2027-01-09"
REPOSITORY = "https://github.com/sump-club/campaign"
CONFIG = f"""
site_name: Test
theme: {{name: gangwar}}
plugins: [material/search, {{gangwar: {{repository: "{REPOSITORY}"}}}}]
"""


def build(folder, files):
    """Build a site whose form hands its files in to `REPOSITORY`."""
    return clubs.build(folder, files, {"mkdocs.yml": CONFIG})


def wages(weeks):
    """Weekly rulings from February on, each giving the Dogs a credit."""
    days = [dt.date(2027, 2, 1) + dt.timedelta(weeks=week) for week in range(weeks)]
    return {
        f"rulings/{day}.yml": f"date: {day}\nreason: Wage\nadjust: {{dogs: {{credits: 1}}}}"
        for day in days
    }
