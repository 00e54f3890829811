"""`check`, and how the program behaves as a process."""

import os
import subprocess
import sys

import pytest

from gangwar.cli import main
from tests.command.club import battle

TYPO = battle(1, wasps="injuries: [{fighter: Adda, roll: 44}]")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def process(club, *words, env=(), python=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [sys.executable, *python, "-m", "gangwar", *words]
    return subprocess.run(command, cwd=club.root, env=os.environ | dict(env), **options)


def on_terminal(club, *words, **env):
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "gangwar", *words]
    env = os.environ | {"TERM": "xterm"} | env
    with subprocess.Popen(command, cwd=club.root, env=env, stdout=terminal, stderr=terminal):
        os.close(terminal)
        seen = b""
        with os.fdopen(screen, "rb", buffering=0) as stream:
            try:
                while chunk := stream.read(65536):
                    seen += chunk
            except OSError:  # Linux's way of saying that the other end has closed.
                pass
    return seen


def test_a_clean_campaign_says_what_was_checked(club):
    club.write("battles/one.yml", battle(1))
    assert club.run("check").stdout == "Checked 2 gangs and 1 battle report: no problems.\n"


def test_a_problem_shows_its_line_and_points_at_the_word(club):
    club.write("battles/one.yml", TYPO)
    heading, line, carets, hint, *_ = club.run("check", status=1).stdout.splitlines()
    assert heading.startswith("campaign/battles/one.yml:5: error: ")
    assert heading.endswith("[unknown-fighter]")
    assert line == "    5 |   wasps: {crew: all, injuries: [{fighter: Adda, roll: 44}]}"
    assert line[carets.index("^") : len(carets)] == "Adda"
    assert "Ada" in hint


def test_an_unknown_key_is_pointed_at_and_not_its_value(club):
    club.write("battles/one.yml", battle(1, top="scenery: rubble"))
    _, line, carets, *_ = club.run("check", status=1).stdout.splitlines()
    assert line[carets.index("^") : len(carets)] == "scenery"


def test_a_long_line_is_cut_round_the_fault(club):
    club.write("battles/one.yml", TYPO.replace("crew: all,", "crew: all," + " " * 500, 1))
    _, line, carets, *_ = club.run("check", status=1).stdout.splitlines()
    assert len(line) < 140
    assert line[carets.index("^") : len(carets)] == "Adda"


def test_json_has_the_agreed_keys_and_the_folder_as_typed(club):
    [problem] = club.write("battles/one.yml", TYPO).problems(status=1)
    assert list(problem) == ["severity", "code", "file", "line", "message", "hint"]
    assert (problem["file"], problem["line"]) == ("campaign/battles/one.yml", 5)


def test_a_warning_does_not_fail_the_check(club):
    club.write("battles/one.yml", battle(1, moles="unfinished: true"))
    assert [problem["severity"] for problem in club.problems()] == ["warning"]


@posix_only
def test_a_file_name_can_drive_neither_a_terminal_nor_a_runner(club):
    club.write("battles/\x1b[2J\n::error::x ##[error]y.txt", "date: 1")
    said = club.run("check", status=1).stdout
    assert "\x1b" not in said
    assert "##[" not in said
    assert not any(line.strip().startswith("::") for line in said.splitlines())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["check", "nowhere"], "There is no folder"),
        (["check", "."], 'Did you mean "campaign"?'),
        (["check", "campaign/gangs/wasps.yml"], 'Did you mean "campaign"?'),
        (["check", "--format", "xml"], "--format"),
        (["check", "--summary-file", "out.json"], "--format github"),
        (["export", "--at", "01/09/2027"], "two ways"),
        (["show", "wasp"], "Did you mean wasps?"),
        (["show", "wasps", "Gaffer"], "not a fighter of Sump Wasps"),
        (["report", "wasps"], "two gangs"),
        (["report", "wasps", "voles"], "Did you mean moles?"),
        (["schema", "fighters"], "battles"),
        (["comment", "summary.json"], "GITHUB_TOKEN"),
        (["init", "campaign/campaign.yml/inside"], "directory"),
        (["chek"], "chek"),
    ],
)
def test_a_wrong_call_has_status_2(club, words, said):
    assert said in club.run(*words, status=2).stderr


def test_a_folder_without_settings_is_a_campaign_with_an_error(club):
    (club.folder / "campaign.yml").unlink()
    assert [problem["code"] for problem in club.problems(status=1)] == ["missing-file"]


@pytest.mark.parametrize("words", [["export"], ["standings"], ["show", "wasps"]])
def test_no_state_is_printed_from_a_campaign_with_errors(club, words):
    result = club.write("battles/one.yml", TYPO).run(*words, status=1)
    assert result.stdout == ""
    assert "campaign/battles/one.yml:5: error" in result.stderr


def test_every_command_has_an_example_in_its_help(club):
    for name in main.list_commands(None):
        assert f"  gangwar {name}" in club.run(name, "--help").stdout


def test_check_imports_nothing_heavy(club):
    done = process(club, "check", python=["-X", "importtime"])
    imported = {line.rpartition("| ")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "pydantic" in imported
    assert not imported & {"mkdocs", "rich", "jinja2", "PIL", "markdown_it"}


def test_a_closed_pipe_ends_it_quietly(club):
    reader, writer = os.pipe()
    os.close(reader)
    done = process(club, "export", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.slow
def test_a_narrow_encoding_gets_escapes_and_files_get_utf8(club):
    club.edit("gangs/wasps.yml", "Ada", "蜂")
    narrow = {"PYTHONIOENCODING": "cp1252"}
    assert b"\\u8702" in process(club, "show", "wasps", env=narrow).stdout
    assert "蜂".encode() in process(club, "report", "wasps", "moles", env=narrow).stdout


@pytest.mark.slow
def test_a_report_can_be_redirected_into_the_campaign(club):
    club.write("battles/new.yml", "")
    with (club.folder / "battles/new.yml").open("wb") as file:
        assert process(club, "report", "wasps", "moles", stdout=file).returncode == 0
    assert "crew: [Regina, Sting, Ada, Bo]" in club.read("battles/new.yml")


@pytest.mark.slow
@posix_only
def test_colour_is_for_terminals_that_want_it(club):
    assert b"\x1b[" not in on_terminal(club, "standings", NO_COLOR="1")
    club.write("battles/one.yml", TYPO)
    assert b"\x1b[31m" in on_terminal(club, "check")
    assert b"\x1b[" not in on_terminal(club, "check", NO_COLOR="1")
    assert "\x1b[" not in club.run("check", status=1).output


@pytest.mark.slow
@posix_only
def test_many_files_get_a_progress_bar_on_a_terminal_only(club):
    for number in range(400):
        club.write(f"rulings/{number}.yml", f"date: 2027-03-01\nreason: Number {number}")
    assert b"Reading" in on_terminal(club, "check")
    assert club.run("check").stderr == ""
