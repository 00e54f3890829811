"""`gangwar announce`, which the Publish workflow calls."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import click

from gangwar.cli.arguments import folder_argument
from gangwar.cli.output import Refusal, say
from gangwar.cli.workflows import in_workflow
from gangwar.forge import discord
from gangwar.forge.bookmark import last_announced, mark_announced
from gangwar.forge.git import Checkout
from gangwar.forge.github import warning
from gangwar.forge.review import compare
from gangwar.names import counted
from gangwar.site.addresses import addresses
from gangwar.views.chronicle.history import History
from gangwar.views.formats import overview_of
from gangwar.views.review.announcements import announcements


@click.command()
@folder_argument
@click.option("--site", metavar="ADDRESS", envvar="SITE_URL", required=True, help="For the links.")
def announce(folder: Path, site: str) -> None:
    """Post what is new to the Discord webhook in $DISCORD_WEBHOOK.

    This is for a GitHub workflow, once the site is published. A failure is only a warning.

    \b
    Example:
      gangwar announce --site https://sump-club.example/war/
    """
    if not (webhook := os.environ.get("DISCORD_WEBHOOK")):
        say("There is no DISCORD_WEBHOOK, so nothing is posted.")
        return
    try:
        _announce(folder, f"{site.rstrip('/')}/", webhook)
    except (Refusal, discord.ChatError) as error:
        click.echo(warning(f"The site is published, but the chat may have missed it. {error}"))


def _announce(folder: Path, site: str, webhook: str) -> None:
    with in_workflow() as (api, event):
        checkout = Checkout.around(folder)
        base = last_announced(api, checkout, event["repository"]["default_branch"])
        if base is None:
            say("The chat has heard of this already.")
            return
        messages = discord.messages(_news(checkout, base, site), site)
        # The mark follows the first message: until then a later run can safely try them all.
        for message in messages[:1]:
            discord.post(webhook, message)
        mark_announced(api, checkout)
        for message in messages[1:]:
            discord.post(webhook, message)
        say(f"Posted {counted(len(messages), 'message')}.")


def _news(checkout: Checkout, base: str, site: str) -> Iterator[discord.FeedItem]:
    change = compare(checkout, base, checkout.files_at("HEAD"), inspect=lambda campaign: campaign)
    if not change.comparable:
        return
    history = History(overview_of(change.after))
    pages = addresses(change.after.state, history)
    for title, lines, episode in announcements(change, history):
        yield discord.FeedItem(title, lines, site + quote(pages[episode] if episode else ""))
