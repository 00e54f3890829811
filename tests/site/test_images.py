"""Photos: what is published of them, and what is refused."""

import io
import subprocess
import sys

import pytest
from mkdocs.exceptions import Abort
from PIL import ExifTags, Image

from gangwar import disk
from gangwar.disk.photos import develop
from gangwar.problems import Code
from tests.site.clubs import PAIR, SETTINGS, battle, build, gang, picture
from tests.support import write

pytestmark = pytest.mark.slow

REPORT = """\
date: 2027-01-09
winner: queens
photos:
  - good.jpg
  - {}
gangs: {{queens: {{crew: all}}, dogs: {{crew: all}}}}
"""
NOISE = picture((900, 900), colour="red")


def errors(folder, name, files):
    campaign = {"campaign.yml": SETTINGS, "images/good.jpg": picture(), **PAIR, **files}
    return disk.load(write(folder, campaign | {"battles/one.yml": REPORT.format(name)})).errors


def test_a_photo_is_published_upright_smaller_and_without_its_location(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "my house"
    original = picture((4000, 2000), exif=exif, comment="my house", xmp=b"my house")
    files = {"images/Bridge.JPG": original, "images/unused.jpg": picture(colour="red")}
    report = battle(1, "dogs", {"queens": {}, "dogs": {}}, photos=["bridge.jpg"])
    site = build(tmp_path, PAIR | files | {"battles/one.yml": report})
    published = [path for path in site.rglob("*") if path.suffix.lower() == ".jpg"]
    sizes = set()
    for path in published:
        with Image.open(path) as copy:
            sizes.add(copy.size)
            assert not copy.getexif()
        assert b"my house" not in path.read_bytes()
    assert original.count(b"my house") == 3
    assert (len(published), sizes) == (2, {(800, 1600), (320, 640)})


@pytest.mark.parametrize(
    ("content", "colour"),
    [
        (picture(kind="PNG", mode="RGBA", colour=(0, 0, 0, 0)), (255, 255, 255)),
        (picture(kind="PNG", mode="I;16", colour=128 * 256), (128, 128, 128)),
        (picture(kind="GIF", colour="blue"), (0, 0, 255)),
        (picture(kind="WEBP", colour="blue"), (0, 0, 255)),
        (picture(mode="CMYK", colour=(0, 255, 255, 0)), (255, 0, 0)),
    ],
    ids=["clear", "16-bit", "gif", "webp", "cmyk"],
)
def test_each_kind_of_picture_keeps_its_colour(tmp_path, content, colour):
    photo = develop(write(tmp_path, {"picture": content}) / "picture", tmp_path / "cache")
    with Image.open(photo.large) as copy:
        assert copy.getpixel((5, 5)) == pytest.approx(colour, abs=4)


def test_copies_are_made_again_only_when_the_photo_changes(tmp_path):
    path, cache = write(tmp_path, {"a.jpg": picture()}) / "a.jpg", tmp_path / "cache"
    first = develop(path, cache).large
    made = first.stat().st_ino
    assert develop(path, cache).large.stat().st_ino == made
    path.write_bytes(picture((30, 20)))
    assert develop(path, cache)[2:] == (30, 20)


@pytest.mark.parametrize(
    "spoil",
    [lambda _: b"", lambda jpeg: jpeg[:700], lambda jpeg: jpeg[:700] + bytes(50) + jpeg[750:]],
    ids=["empty", "cut short", "zeroed in the middle"],
)
@pytest.mark.parametrize("copy", ["large", "small"])
def test_a_spoilt_copy_is_made_again(tmp_path, copy, spoil):
    path, cache = write(tmp_path, {"a.jpg": NOISE}) / "a.jpg", tmp_path / "cache"
    file = getattr(develop(path, cache), copy)
    whole = file.read_bytes()
    file.write_bytes(spoil(whole))
    assert getattr(develop(path, cache), copy).read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    # Permissions do not stop root, but a file in the folder's place does.
    write(tmp_path, {"a.jpg": picture((30, 20)), "cache": b""})
    with Image.open(develop(tmp_path / "a.jpg", tmp_path / "cache/gangwar").large) as copy:
        assert copy.size == (30, 20)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_four_of_the_largest_pictures_pass_in_a_gibibyte(tmp_path):
    large = io.BytesIO()
    Image.new("RGB", (8000, 6000), "red").save(large, "PNG", compress_level=1)
    files = {f"images/{n}.png": large.getvalue() for n in range(4)}
    report = battle(1, "dogs", {"queens": {}, "dogs": {}}, photos=list(files))
    write(tmp_path, PAIR | files | {"campaign.yml": SETTINGS, "battles/one.yml": report})
    script = (
        "import resource as r, gangwar.disk as d; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); "
        "print(d.load(d.Path()).errors)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).strip() == b"[]"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("god.jpg", None, "is not in images/. Did you mean good.jpg?"),
        ("bad.jpg", b"not a picture", "is damaged"),
        ("bad.jpg", b"", "is damaged"),
        ("bad.jpg", NOISE[: len(NOISE) // 2], "is damaged"),
        ("bad.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is not a JPEG"),
        ("big.png", picture((8000, 7000), "PNG", 0, "1"), "limit of 50 megapixels"),
        ("big.jpg", bytes(20_000_001), "limit of 20 MB"),
        ("GOOD.jpg", picture(), "differ only in case"),
    ],
    ids=["missing", "text", "empty", "cut short", "svg", "pixels", "bytes", "twins"],
)
def test_a_bad_image_is_a_problem_at_its_line(tmp_path, name, content, cause):
    *_, error = errors(tmp_path, name, {} if content is None else {f"images/{name}": content})
    assert (error.code, error.file, error.line) == (Code.BAD_IMAGE, "battles/one.yml", 5)
    assert cause in f"{error.message} {error.hint}"


@pytest.mark.parametrize(
    "name", ["Good.JPG", "images/good.jpg", "night/Café.jpg", r"night\café.jpg"]
)
def test_an_image_is_found_as_people_type_it(tmp_path, name):
    assert errors(tmp_path, name, {"images/night/cafe\u0301.jpg": picture()}) == []


@pytest.mark.parametrize("name", ["../../secret.jpg", "{outside}", "link.jpg", "linked/secret.jpg"])
def test_no_name_or_link_reaches_outside_the_campaign(tmp_path, name):
    outside = write(tmp_path, {"secret.jpg": picture()}) / "secret.jpg"
    (images := tmp_path / "campaign/images").mkdir(parents=True)
    (images / "link.jpg").symlink_to(outside)
    (images / "linked").symlink_to(tmp_path)
    [error] = errors(tmp_path / "campaign", name.format(outside=outside), {})
    assert (error.code, error.line) == (Code.BAD_IMAGE, 5)


def test_a_portrait_is_checked_wherever_a_fighter_joins(tmp_path, caplog):
    def recruit(name):
        return [{"name": name, "type": "Sister", "image": f"{name}.jpg"}]

    use = [{"territory": "Settlement", "roll": 6, "recruits": recruit("c")}]
    side = {"hire_before": recruit("a"), "hire": recruit("b"), "use": use}
    queens = gang("Queens", image="e.jpg", opening={"credits": 500, "territories": ["Settlement"]})
    queens["fighters"] += recruit("f")
    files = {
        "gangs/queens.yml": queens,
        "battles/one.yml": battle(1, "dogs", {"queens": side, "dogs": {}}),
        "downtime/two.yml": {"date": "2027-01-02", "gangs": {"dogs": {"hire": recruit("d")}}},
    }
    with pytest.raises(Abort):
        build(tmp_path, PAIR | files)
    assert all(f'"{name}.jpg" is not in images/' in caplog.text for name in "abcdef")


def test_a_campaign_without_images_never_imports_pillow(tmp_path):
    write(tmp_path, PAIR | {"campaign.yml": SETTINGS})
    script = "import sys, gangwar.disk as d; d.load(d.Path()); print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).strip() == b"False"
