"""Building and serving the site."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from PIL import Image

from benchmarks.bench import MKDOCS, Bench, Figure, Stopwatch, megabytes

_BUILD = [*MKDOCS, "build", "--quiet"]
_STOCK = (
    "site_name: Stock\ntheme: {name: material, font: false}\nnav: [index.md]\nnot_in_nav: '*'\n"
)
_PATIENCE = 60


def build(bench: Bench) -> Iterator[Figure]:
    [example] = bench.race((bench.example(), _BUILD))
    yield Figure("Build, the example", f"{example.seconds:.2f} s", "2 s")
    club = bench.club(1500)
    bench.race((club, _BUILD), repeats=1)
    pages = len(list(club.glob("site/**/*.html")))
    for count, label in ((1500, "a page a battle"), (pages, "as many pages")):
        ours, stock = bench.race((club, _BUILD), (_stock(bench, club, count), _BUILD), repeats=1)
        told = f"{ours.seconds:.1f} s, {stock.seconds / ours.seconds:.1f}x its speed on {count:,}"
        yield Figure(f"Build, 1,500 battles, against stock Material on {label}", told, "4x")


def _stock(bench: Bench, club: Path, pages: int) -> Path:
    """Markdown pages with a heading, a table and a list, each made from one report."""
    stock = bench.scratch / f"stock-{pages}"
    (stock / "docs").mkdir(parents=True)
    (stock / "mkdocs.yml").write_text(_STOCK)
    reports = sorted(club.glob("campaign/battles/*"))
    for number in range(pages):
        report = reports[number % len(reports)]
        lines = [line.strip(" -") for line in report.read_text().splitlines()]
        table = "| Gang | Credits |\n|---|--:|\n| One | 10 |\n| Other | 20 |"
        body = f"# {report.stem}\n\n{table}\n\n## Sequence\n\n" + "".join(f"- {x}\n" for x in lines)
        (stock / "docs" / f"{number or 'index'}.md").write_text(body)
    return stock


def growth(bench: Bench) -> Iterator[Figure]:
    for battles, gangs in ((30, 12), (300, 12), (3000, 12), (300, 120)):
        club = bench.club(battles, gangs)
        [run] = bench.race((club, _BUILD), repeats=1)
        site = club / "site"
        size = megabytes(site) - megabytes(next(site.glob("report/runtime-*")))
        gang, index = (
            max(path.stat().st_size for path in site.glob(pattern)) / 1000
            for pattern in ("gangs/*/index.html", "search/*.json")
        )
        told = (
            f"{run.seconds:.1f} s, {run.megabytes:.0f} MB of memory, a site of {size:.0f} MB, "
            f"largest gang page {gang:.0f} kB, search index {index:.0f} kB"
        )
        yield Figure(f"Build, {battles:,} battles, {gangs} gangs", told, "linear; 300 MB")


def photos(bench: Bench) -> Iterator[Figure]:
    club = bench.repository(bench.club(300) / "campaign", bench.scratch / "photos")
    (club / "campaign/images").mkdir()
    grain = Image.effect_noise((1008, 756), 40).resize((4032, 3024)).convert("RGB")
    for number, report in enumerate(sorted(club.glob("campaign/battles/*"))[:200]):
        grain.paste((number, 90, 40), (0, 0, 500, 500))
        grain.save(club / f"campaign/images/{number}.jpg", quality=85)
        report.write_text(f"photos: {number}.jpg\n{report.read_text()}")
    [cold] = bench.race((club, _BUILD), repeats=1)
    watch = Stopwatch()
    subprocess.run(_BUILD, cwd=club, check=True, capture_output=True)
    told = f"{cold.seconds:.1f} s cold, {watch.seconds:.1f} s again"
    yield Figure("Build, 300 battles with 200 photos of 12 megapixels", told)


def reload(bench: Bench) -> Iterator[Figure]:
    example, small, large = (
        _reload(bench.repository(club / "campaign", bench.scratch / f"served {club.name}"))
        for club in (bench.example(), bench.club(300), bench.club(3000))
    )
    saved = "A saved report under `mkdocs serve`"
    yield Figure(f"{saved}, the example", f"{example:.2f} s", "1 s")
    yield Figure(f"{saved}, 300 battles", f"{small:.2f} s", "1 s")
    told = f"{large:.2f} s, {large / small:.1f}x the time"
    yield Figure(f"{saved}, 3,000 battles, against 300", told, "2x at most")


def _reload(club: Path) -> float:
    """The median time from saving the latest report to its changed page being served."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    report = next(
        p
        for p in sorted(club.glob("campaign/battles/*"), reverse=True)
        if "\nscenario:" in p.read_text()
    )
    opener = build_opener(ProxyHandler({}))

    def wait_for(text: str) -> float:
        watch = Stopwatch()
        while watch.seconds < _PATIENCE:
            with suppress(OSError), opener.open(f"http://{address}/battles/{report.stem}/") as page:
                if text in page.read().decode():
                    return watch.seconds
            time.sleep(0.02)
        raise TimeoutError(f"{text} never appeared")

    with subprocess.Popen(
        [*MKDOCS, "serve", "--quiet", "-a", address], cwd=club, stderr=subprocess.DEVNULL
    ) as server:
        try:
            wait_for("</html>")
            times = []
            for number in range(5):
                # The server looks for edits at intervals, so the saves are spread over one.
                time.sleep(2 + number / 50)
                report.write_text(
                    report.read_text().replace("\nscenario:", f"\nscenario: Take {number}")
                )
                times.append(wait_for(f"Take {number}"))
            return sorted(times)[2]
        finally:
            server.terminate()
