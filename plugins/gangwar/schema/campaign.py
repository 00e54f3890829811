"""campaign.yml."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from gangwar.schema.base import Waivable, key
from gangwar.schema.values import Amount, Line, Names, Positive, one_of

FORMAT = 1
"""The newest format that this version reads."""

Week = Literal["battle", "calendar"]
HouseRules = Annotated[dict[str, Any], Field(title="House rules")]
"""A part of a ruleset. It is checked once it has been laid over the rules in force."""


class CampaignFile(Waivable):
    """The campaign's settings, in `campaign.yml`."""

    format: Positive = key("The version of the file format. Absent always means 1.", 1)
    ruleset: Line = key("The edition of the rules. Absent always means this one.", "gang-war-1")
    name: Line = key("The campaign's title.", ...)
    story: str = key("An introduction for the front page, in Markdown.", "")
    minimum_battles: Amount = key("The battles that each gang fights before Apotheosis.", 6)
    allow: Names = key("Gang types that may play, beyond the Houses.", ())
    leadership_challenges: bool = key("Whether Leaders can be challenged.", True)
    campaign_week: Annotated[Week, one_of(get_args(Week), "a kind of week")] = key(
        "For challenges: each of a gang's battles is a week, or weeks run Monday to Sunday.",
        "battle",
    )
    house_rules: HouseRules | None = key("Changes to the ruleset, in its own shape.")
