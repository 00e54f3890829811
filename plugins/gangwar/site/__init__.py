"""The campaign's site, as files. It knows nothing of MkDocs."""

from gangwar.site.output import OnRequest, write_all
from gangwar.site.publishing import Content, Site
from gangwar.site.shell import Link

__all__ = ["Content", "Link", "OnRequest", "Site", "write_all"]
