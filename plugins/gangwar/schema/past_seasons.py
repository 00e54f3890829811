"""The club's earlier campaigns, as campaign.yml remembers them."""

import re
from typing import Annotated

from pydantic import AfterValidator

from gangwar.names import quote
from gangwar.problems import Code
from gangwar.schema.base import Model, key
from gangwar.schema.values import Line, Listed, Misread


def web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+\S*", text, re.IGNORECASE):
        message = f"{quote(text)} is not a site's address."
        raise Misread(Code.BAD_VALUE, message, "Write all of it, from `https://` on.")
    return text


class Winner(Model):
    """A gang that an earlier campaign honoured."""

    gang: Line = key("Its name.", ...)
    player: Line | None = key("Who played it.")
    title: Line = key("What it won.", "Winner")


class PastSeason(Model):
    """An earlier campaign of the club's."""

    name: Line = key("Its title.", ...)
    site: Annotated[Line, AfterValidator(web_address)] | None = key("Its site's address.")
    winners: Listed[Winner] = key("Its winners.", ())
