"""Links from one page to gangs, fighters and episodes, each made once for each depth of page."""

from urllib.parse import quote

from markupsafe import Markup, escape

from gangwar.engine.model.state import Gang, Outsider
from gangwar.site.addresses import Subject
from gangwar.site.badges import Badge
from gangwar.views.chronicle.episodes import Episode

_Key = Subject | Outsider | tuple[Episode, Gang | None]


class Links(dict[_Key, Markup]):
    """Links for a template: `link[gang]` is a whole link, and `link.to(gang)` is its URL.

    `link[episode, gang]` is dated, and titled as in the records of that gang, or of none.
    """

    def __init__(self, root: str, addresses: dict[Subject, str], badges: dict[Gang, Badge]):
        self.root, self.addresses, self.badges = root, addresses, badges

    def to(self, subject: Subject) -> str:
        return self.root + quote(self.addresses[subject])

    def badge(self, gang: Gang) -> Markup:
        badge = self.badges[gang]
        html = '<b class="badge" style="{}" aria-hidden="true">{}</b>'
        return Markup(html).format(badge.style, badge.initials)

    def _anchor(self, subject: Subject, text: str) -> str:
        return f'<a href="{self.to(subject)}">{escape(text)}</a>'

    def __missing__(self, subject: _Key) -> Markup:
        if isinstance(subject, Outsider):
            return escape(subject.name)
        if isinstance(subject, tuple):
            episode, gang = subject
            title = episode.title_for(gang) if gang else episode.title
            made = Markup(f"{self._anchor(episode, title)} <small>{episode.when}</small>")
        elif isinstance(subject, Gang):
            link = '<a class="gang" href="{}">{}<span>{}</span></a>'
            made = Markup(link).format(self.to(subject), self.badge(subject), subject.name)
        else:
            text = subject.title if isinstance(subject, Episode) else subject.name
            made = Markup(self._anchor(subject, text))
        self[subject] = made
        return made
