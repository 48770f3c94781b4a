import os
from pathlib import Path

import pytest
from commands import saved

from hwrec.cli.output import Destination, format_by_extension, open_output
from hwrec.errors import OptionError


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else():
    path = saved("out.txt", "old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert (os.listdir(), path.read_text()) == (["out.txt"], "old")


def test_a_replaced_file_keeps_its_links_and_permissions():
    saved("private.txt", "old").chmod(0o600)
    os.symlink("private.txt", "link.txt")
    with open_output(Path("link.txt")) as stream:
        stream.write("new")
    assert (Path("private.txt").read_text(), os.stat("private.txt").st_mode & 0o777) == ("new", 0o600)


def test_a_named_pipe_is_written_to_not_replaced():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        with open_output(Path("pipe")) as stream:
            stream.write("through")
        assert reader.read() == "through"


@pytest.mark.parametrize("output", ["ink.json", "./ink.json", "link.json", "./"])
def test_an_input_is_never_the_destination(output):
    saved("ink.json", "{}")
    os.symlink("ink.json", "link.json")
    with pytest.raises(OptionError, match="is an input"):
        Destination(output, ["missing.json", "ink.json"], "json")


def test_inputs_of_one_name_get_different_files_in_a_folder():
    groups = Destination("out/", ["a/x.json", "b/X.jsonl.gz", "-"], "svg").groups
    assert [str(path) for path, _ in groups] == ["out/x.svg", "out/X-2.svg", "out/stdin.svg"]


@pytest.mark.parametrize(
    ("output", "format"), [("a.SVG", "svg"), ("a.txt", "text"), ("a.svg/", "text"), (None, "text")]
)
def test_the_extension_chooses_the_format(output, format):
    assert format_by_extension(output, {"text": "txt", "svg": "svg"}) == format
