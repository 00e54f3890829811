"""Every format's own keys, gathered for each block of a file.

A file is read before its format is known, and another format's key gets a message that says so.
So each shared model has the keys of all formats, by taking one of these classes as a base. This is
the only shared module that imports a format's schema.
"""

from gangwar.schema.formats import dominion, gang_war, n26, n26_rules, season

BEHAVIOURS = gang_war.BEHAVIOURS


class OfSettings(season.SeasonSettings, gang_war.GangWarSettings): ...


class OfGang(
    dominion.DominionGang, gang_war.GangWarGang, gang_war.GangWithTactics, n26.N26Gang
): ...


class OfBattle(season.SeasonBattle): ...


class OfAnySide(season.SeasonDealings): ...


class OfBattleSide(gang_war.GangWarSide, n26.N26BattleSide): ...


class OfDowntimeSide(dominion.DominionDowntime, season.SeasonDowntime, n26.N26Downtime): ...


class OfRecruit(n26.N26Recruit): ...


class OfInjury(n26.N26Injury): ...


class OfAction(n26.N26Action): ...


class OfPromotion(n26.N26Promotion): ...


class OfUse(gang_war.GangWarUse): ...


class OfGift(gang_war.GangWarGift): ...


class OfRuling(season.SeasonRuling, gang_war.GangWarRuling): ...


class OfRuleset(season.SeasonRules, gang_war.GangWarRules, n26_rules.N26Rules): ...


class OfTrade(gang_war.GangWarTrade): ...


class OfTerritory(gang_war.GangWarTerritory, n26.N26Territory): ...
