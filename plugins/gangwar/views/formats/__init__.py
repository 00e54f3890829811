"""What each kind of campaign adds to the pages, the command and a pull request's summary."""

from importlib import import_module

from gangwar.engine.replay.campaign import Campaign
from gangwar.views.formats.outlook import Outlook


def outlook(campaign: Campaign) -> Outlook:
    kind: type[Outlook] = import_module(f"{__name__}.{campaign.format.name}").OUTLOOK
    return kind(campaign)
