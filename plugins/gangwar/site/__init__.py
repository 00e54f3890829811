"""The campaign's site, as files. It knows nothing of MkDocs."""

from gangwar.site.app import app_files
from gangwar.site.output import OnRequest, SiteFiles, write_all
from gangwar.site.publishing import Site
from gangwar.site.shell import Link

__all__ = ["Link", "OnRequest", "Site", "SiteFiles", "app_files", "write_all"]
