"""Every format's own keys, gathered for each block of a file.

A file is read before its format is known, and another format's key gets a message that says so.
So each shared model has the keys of all formats, by taking one of these classes as a base. This is
the only shared module that imports a format's schema.
"""

from gangwar.schema.formats import dominion, gang_war, season

BEHAVIOURS = gang_war.BEHAVIOURS


class OfSettings(season.SeasonSettings, gang_war.GangWarSettings): ...


class OfGang(dominion.DominionGang, gang_war.GangWarGang): ...


class OfBattle(season.SeasonBattle): ...


class OfAnySide(season.SeasonDealings): ...


class OfBattleSide(gang_war.GangWarSide): ...


class OfDowntimeSide(dominion.DominionDowntime, season.SeasonDowntime): ...


class OfUse(gang_war.GangWarUse): ...


class OfGift(gang_war.GangWarGift): ...


class OfRuling(season.SeasonRuling, gang_war.GangWarRuling): ...


class OfRuleset(season.SeasonRules, gang_war.GangWarRules): ...


class OfTrade(gang_war.GangWarTrade): ...


class OfTerritory(gang_war.GangWarTerritory): ...
