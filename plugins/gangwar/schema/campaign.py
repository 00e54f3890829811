"""campaign.yml."""

from typing import Annotated, Any

from pydantic import Field

from gangwar.schema.base import Waivable, key
from gangwar.schema.formats import keys
from gangwar.schema.past_seasons import PastSeason
from gangwar.schema.values import Line, Listed, Positive

FORMAT = 1
"""The newest format that this version reads."""

HouseRules = Annotated[dict[str, Any], Field(title="House rules")]
"""A part of a ruleset. It is checked once it has been laid over the rules in force."""


class Settings(keys.OfSettings):
    """The settings that a ruling can change. A list is added to, and the rest are replaced."""

    name: Line = key("The campaign's title.", "")
    story: str = key("An introduction for the front page, in Markdown.", "")
    leadership_challenges: bool = key("Whether Leaders can be challenged.", True)


class CampaignFile(Settings, Waivable):
    """The campaign's settings, in `campaign.yml`."""

    written_first = ("format", "ruleset", "name", "story")

    format: Positive = key("The version of the file format. Absent always means 1.", 1)
    ruleset: Line = key("The edition of the rules. Absent always means this one.", "gang-war-1")
    name: Line = key("The campaign's title.", ...)
    house_rules: HouseRules | None = key("Changes to the ruleset, in its own shape.")
    past_seasons: Listed[PastSeason] = key("The club's earlier campaigns, oldest first.", ())
