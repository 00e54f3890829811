"""What makes the site an app: a manifest, and a service worker that knows what to keep."""

import hashlib
import json
from collections.abc import Mapping
from functools import partial
from importlib.resources import files
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from gangwar.site.output import Content, Listing, read
from gangwar.site.pages import NOT_KEPT
from gangwar.site.publishing import Site

_SCRIPTS = Path(str(files("gangwar_theme"))) / "app"
_FORM = PurePosixPath("report")
_SOOT = "#171411"


def app_files(
    site: Site, form: Listing, runtime: str, assets: Mapping[str, Path]
) -> dict[str, Content]:
    """The manifest, the service worker and what it keeps.

    `form` lists the form's files, and `runtime` is the folder of those that never change.
    `assets` are the style sheets, scripts and fonts that the pages use.
    """
    return {
        "assets/gangwar/app.webmanifest": _manifest(site.shell.name),
        "service-worker.js": _SCRIPTS / "service-worker.js",
        "release.json": partial(_release, site, form, runtime, assets),
        f"{_FORM}/service-worker.js": _SCRIPTS / "retired-worker.js",
    }


def _manifest(name: str) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    looks = {"display": "standalone", "theme_color": _SOOT, "background_color": _SOOT}
    home = {"start_url": "../../", "scope": "../../"}
    return json.dumps({"name": name, **home, **looks, "icons": icons}).encode()


def _release(site: Site, form: Listing, runtime: str, assets: Mapping[str, Path]) -> bytes:
    """The list of what the service worker fetches ahead, and a hash of those files.

    The form's other folders hold pieces that few visits need, which are kept once they are fetched.
    """
    folders = {path: PurePosixPath(path).parent for path in form() if not path.endswith(".gz")}
    heavy = [path for path, folder in folders.items() if folder == _FORM / runtime]
    ahead = {path: form()[path] for path, folder in folders.items() if folder == _FORM}
    # What the form makes on demand is slow to make, and changes only when the rest does.
    made_later = {path for path, content in ahead.items() if callable(content)}
    ahead |= {path: site.files[path] for path in site.essentials}
    ahead |= assets
    digest = hashlib.sha256()
    for path in sorted(ahead.keys() - made_later):
        digest.update(read(ahead[path]))
    release = {
        "version": digest.hexdigest()[:10],
        "files": [quote(path.removesuffix("index.html")) for path in sorted(ahead)],
        "runtime": runtime,
        "heavy": heavy,
        "absent": NOT_KEPT,
    }
    return json.dumps(release).encode()
