"""The Atom feed of the latest battles, news and rulings."""

import datetime as dt
import re
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from gangwar.site.pages import Pages
from gangwar.site.stories import story

_LATEST = 30
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def feed(pages: Pages, url: str) -> bytes:
    """The feed of the site at `url`. Without one, its links are relative, which Atom allows."""
    name = pages.campaign.settings.name
    news = [episode for episode in pages.episodes if episode.kind in ("battle", "ruling")]
    latest = news[-_LATEST:][::-1]

    def describe(element: Element, title: str, address: str, day: dt.date) -> None:
        SubElement(element, "title").text = title
        SubElement(element, "id").text = uuid5(NAMESPACE_URL, ascii((url or name, address))).urn
        SubElement(element, "link", href=url + quote(address) or "./")
        SubElement(element, "updated").text = f"{day}T00:00:00Z"

    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    describe(root, name, "", latest[0].chapter.round.day if latest else dt.date(1970, 1, 1))
    SubElement(root, "link", rel="self", href=f"{url}feed.xml")
    SubElement(SubElement(root, "author"), "name").text = name
    for episode in latest:
        entry, page = SubElement(root, "entry"), pages.episode(episode)
        describe(entry, page.title, page.address, episode.chapter.round.day)
        SubElement(entry, "summary").text = page.summary
        if episode.stories:
            html = "".join(story(text).html for text in episode.stories)
            SubElement(entry, "content", type="html").text = html
    text = _NOT_XML.sub("", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()
