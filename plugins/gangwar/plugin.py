"""The MkDocs plugin: replays the campaign, and writes its pages beside the club's own.

The campaign's pages never pass through MkDocs, whose work on each would be most of the build.
"""

import gc
import html
import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from wsgiref.types import StartResponse, WSGIEnvironment

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section

from gangwar import disk
from gangwar.disk.images import open_images
from gangwar.disk.pictures import Photo
from gangwar.engine.replay.checkpoints import CheckpointStore
from gangwar.form import runtime
from gangwar.form.builder.veterans import read_veterans
from gangwar.form.drafts.draft import Json
from gangwar.form.filing import Repository
from gangwar.form.periods import replay_with_snapshots
from gangwar.form.publish import form_files
from gangwar.site import Link, OnRequest, Site, SiteFiles, app_files, write_all
from gangwar.site.rebuilding import CompiledTemplates, Reader
from gangwar.views.next_season import LAST_SEASON
from gangwar.views.problems import describe

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger(__name__)

_EXCLUDED = InclusionLevel.EXCLUDED
_LOOK_FOR_EDITS = 0.25
"""Seconds between a server's looks at the files. MkDocs' own half second is most of the wait for a
saved report, and much less than this would keep a long campaign's server busy with looking."""
_IDLE = 0.5
"""Seconds after a build, by when the browser has its page."""
_ABOUT = "about/"
"""Where a club's own home page goes, since the front page is the campaign's."""


class Options(base.Config):  # type: ignore[no-untyped-call]
    campaign = config_options.Type(str, default="campaign")
    repository = config_options.Optional(config_options.URL())
    branch = config_options.Type(str, default="main")


class GangwarPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    command = ""
    """`build` or `serve`, or empty when MkDocs is used as a library."""
    served: OnRequest | None = None

    def __init__(self) -> None:
        self.reader, self.compiled = Reader(), CompiledTemplates()
        self.store = CheckpointStore()

    def on_startup(self, command: str, dirty: bool) -> None:
        self.command = command

    @contextmanager
    def _without_garbage_collection(self) -> Iterator[None]:
        """A campaign's many objects are all kept, so searching them for garbage is wasted time.

        A server, which drops each build's objects at the next, searches once it is idle.
        """
        with disk.no_collection():
            yield
            if self.command:
                gc.freeze()

    def on_config(self, config: MkDocsConfig) -> None:
        self.home = Path(config.config_file_path or "mkdocs.yml").resolve().parent
        self.root = (self.home / self.config.campaign).resolve()
        if self.root.is_relative_to(Path(config.docs_dir).resolve()):
            raise PluginError(
                "The campaign folder is inside docs/, so its files and its original photos would "
                "be published as they are. Move it next to mkdocs.yml."
            )
        if self.root.is_dir():
            config.watch.append(str(self.root))

    def on_serve(self, server: "LiveReloadServer", config: MkDocsConfig, builder: object) -> None:
        """From the next build on, have each of the campaign's files made when it is asked for.

        The first build writes them all, since `--no-livereload` never comes here.
        """
        served = self.served = OnRequest(Path(config.site_dir))

        def application(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="ignore")
            with served.request(path.removeprefix(server.mount_path)):
                return server.serve_request(environ, respond)

        server.set_app(application)
        # Nothing public sets this. If watchdog renames it, only the speed is lost.
        server.observer._timeout = _LOOK_FOR_EDITS

    def on_pre_build(self, config: MkDocsConfig) -> None:
        """Replays before MkDocs empties the site, so that errors leave the last site up."""
        with self._without_garbage_collection():
            folder = self.reader.read(disk.files_in(self.root))
            campaign, snapshots = replay_with_snapshots(folder, self.store)
            campaign, photos = open_images(campaign, self.root, self._develop)
            if campaign.errors:
                told = (
                    describe(error, campaign, self.config.campaign) for error in campaign.errors
                )
                raise PluginError("The campaign has errors.\n" + "\n".join(told))
            if warnings := sum(problem.severity == "warning" for problem in campaign.problems):
                log.info(f"Warnings in the campaign: {warnings}. `gangwar check` lists them.")
            runtime_files = cache(runtime.runtime_files)
            if self.command != "serve":
                runtime_files()  # Or each of the two processes that write the site would fetch it.
            for_the_form = (campaign, snapshots, self._repository(config), self._veterans())
            self.form = cache(partial(form_files, *for_the_form, runtime_files))
            self.site = Site(campaign, photos, config.site_url or "", config.extra_css)
        if self.served:
            self.served.offer(SiteFiles())  # Nothing is written while MkDocs empties the site.

    def _develop(self, path: Path) -> Photo:
        from gangwar.disk.photos import develop

        return develop(path, self.home / ".cache" / "gangwar")

    def _veterans(self) -> dict[str, list[Json]]:
        file = self.root / LAST_SEASON
        try:
            return read_veterans(file.read_bytes()) if file.is_file() else {}
        except ValueError:
            message = f"{file} is not as `gangwar next-season` wrote it. Restore it, or delete it."
            raise PluginError(message) from None

    def _repository(self, config: MkDocsConfig) -> Repository:
        above = (self.home, *self.home.parents)
        top = next((folder for folder in above if (folder / ".git").exists()), self.home)
        folder = Path(os.path.relpath(self.root, top)).as_posix()
        url = self.config.repository or config.repo_url or None
        return Repository(url, self.config.branch, folder)

    @event_priority(-50)
    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        if "assets/gangwar/site.css" not in files.src_uris:
            raise PluginError("The gangwar plugin needs `theme: {name: gangwar}` in mkdocs.yml.")
        assets = {
            file.dest_uri: Path(file.abs_src_path)
            for file in files
            if file.abs_src_path and file.inclusion is not _EXCLUDED
            if file.src_uri.startswith("assets/gangwar/") or file.src_uri in config.extra_css
        }
        self.site.files.add("report/", self.form)
        self.site.files.add("", partial(app_files, self.site, self.form, runtime.FOLDER, assets))
        own = [f for f in files if f.src_dir == config.docs_dir and f.inclusion is not _EXCLUDED]
        home = next((file for file in own if file.dest_uri == "index.html"), None)
        if home:
            home.dest_uri, home.url = f"{_ABOUT}index.html", _ABOUT
            log.info(f"The front page is the campaign's, so {home.src_uri} is at {_ABOUT}.")
        for file in own:
            if self.site.files.takes(file.dest_uri):
                other = "the campaign"
            elif home and file is not home and file.dest_uri.casefold() == home.dest_uri:
                other = home.src_uri
            else:
                continue
            raise PluginError(
                f"{file.src_uri} in {Path(config.docs_dir).name}/ would be published at "
                f"{file.url}, which {other} uses. Rename the file."
            )
        for file in [f for f in files if _is_unused(f)]:
            files.remove(file)

    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_env(self, env: Environment, config: MkDocsConfig, files: Files) -> None:
        self.site.shell.club_links = list(_links(self.nav.items))
        search = config.plugins.get("material/search") or config.plugins.get("search")
        if search and search.config.get("enabled", True):
            self.site.shell.club_index = "search/search_index.json"
        env.bytecode_cache = self.compiled
        env.globals["gangwar"] = self.site.shell

    def on_post_build(self, config: MkDocsConfig) -> None:
        with self._without_garbage_collection():
            if self.served:
                self.served.offer(self.site.files)
                threading.Timer(_IDLE, _collect_garbage).start()
            else:
                write_all(Path(config.site_dir), self.site.files)

    def on_build_error(self, error: Exception) -> None:
        """A full disk or a read-only folder is the club's to mend, and needs no traceback."""
        if isinstance(error, OSError) and error.strerror:
            file = error.filename2 or error.filename  # Of a copy, the second is the one written.
            where = f" ({file})" if file else ""
            raise Abort(f"The site could not be built: {error.strerror}{where}.") from error


def _collect_garbage() -> None:
    gc.unfreeze()
    gc.collect()


def _is_unused(file: File) -> bool:
    """The theme runs none of Material's scripts, and the form and the app publish their own."""
    path, theme = PurePosixPath(file.src_uri), Path(file.src_dir or "")
    if theme.match("material/templates"):
        return path.is_relative_to("assets/javascripts")
    return theme.name == "gangwar_theme" and path.parts[0] in ("report", "app")


def _links(items: Iterable[StructureItem]) -> Iterator[Link]:
    """A section leads to its first page."""
    for item in items:
        title = html.unescape(item.title or "")
        if isinstance(item, Section):
            yield from [Link(title, first.address) for first in _links(item.children)][:1]
        else:
            yield Link(title, getattr(item, "url", ""))
