"""Photos that tell where they were taken: `check`, the commit hook and `strip`."""

import re
import shlex
import sys

import pytest
from PIL import ExifTags, Image

from tests.command.club import battle, located_photo

NAME = "campaign/images/game night.jpg"


def mend(club, said):
    """Run the command that the hint gives."""
    [command] = re.findall(r"`gangwar (strip .*)`", said)
    club.run(*shlex.split(command))


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_a_new_one_is_refused_until_the_hint_s_command_strips_it(club, suffix):
    photo = located_photo(club.commit().folder / f"images/game night.{suffix}")
    assert b"my house" in photo.read_bytes()
    mend(club, club.run("check", status=1).stdout)
    assert club.problems() == []
    assert b"my house" not in photo.read_bytes()
    with Image.open(photo) as stripped:
        assert (stripped.size, dict(stripped.getexif())) == ((20, 40), {})


@pytest.mark.parametrize("name", [NAME, "docs/club.JPEG"])
def test_a_pull_request_that_adds_one_is_refused(club, name):
    located_photo(club.commit().root / name)
    assert f"Error at {name}:1" in club.commit().summary(base="HEAD^1", status=1)


def test_the_first_commit_is_checked_too(club):
    located_photo(club.root / NAME)
    club.git("init")
    club.git("add", "-A")
    assert NAME in club.run("check", status=1).stdout


def test_a_campaign_that_has_one_already_still_opens(club):
    located_photo(club.root / NAME)
    club.write("battles/one.yml", battle(1, top="photos: [game night.jpg]"))
    assert [problem["severity"] for problem in club.problems()] == ["warning"]
    assert club.commit().problems() == []
    assert club.export()["gangs"]["wasps"]["draws"] == 1
    club.write("battles/two.yml", battle(8)).summary()


@pytest.mark.slow
def test_a_commit_hook_in_a_worktree_refuses_only_a_new_one(club, tmp_path):
    located_photo(club.root / NAME)
    hook = club.commit().root / ".git/hooks/pre-commit"
    hook.write_text(f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m gangwar check\n")
    hook.chmod(0o755)
    club.git("worktree", "add", tmp_path / "other")
    other = type(club)(tmp_path / "other").write("battles/one.yml", battle(1)).commit()
    located_photo(other.folder / "images/new.jpg")
    with pytest.raises(AssertionError, match="gangwar strip campaign/images/new"):
        other.commit()


def test_a_place_in_xmp_counts_and_empty_tags_do_not(club):
    (images := club.commit().folder / "images").mkdir()
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (0, 0, 0)
    Image.new("RGB", (8, 8)).save(images / "off.jpg", exif=exif)
    Image.new("RGB", (8, 8)).save(images / "on.jpg", xmp=b'<x exif:GPSLatitude="51,30N"/>')
    assert [problem["file"] for problem in club.problems(status=1)] == ["campaign/images/on.jpg"]
    untouched = (images / "off.jpg").read_bytes()
    club.run("strip", "campaign/images")
    assert (club.problems(), (images / "off.jpg").read_bytes()) == ([], untouched)


def test_what_cannot_be_searched_is_refused(club):
    club.commit().write("images/IMG_1.HEIC", "ftypheic")
    assert "cannot be searched" in club.run("check", status=1).stdout
    assert "as a JPEG" in club.run("strip", "campaign/images", status=1).stderr


@pytest.mark.parametrize("name", ["night.jfif", "night"])
def test_a_located_photo_is_refused_whatever_it_is_called(club, name):
    photo = located_photo(club.commit().folder / "images/night.jpg")
    photo.rename(photo.with_name(name))
    assert "gangwar strip" in club.run("check", status=1).stdout
