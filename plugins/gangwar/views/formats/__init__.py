"""What each kind of campaign adds to the pages, the command and a pull request's summary."""

from importlib import import_module

from gangwar.engine.replay.campaign import Campaign
from gangwar.views.formats.overview import Overview


def overview_of(campaign: Campaign) -> Overview:
    kind: type[Overview] = import_module(f"{__name__}.{campaign.format.name}").OVERVIEW
    return kind(campaign)
