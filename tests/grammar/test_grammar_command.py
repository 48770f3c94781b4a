from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from hwrec.cli.group import main

SVG = "{http://www.w3.org/2000/svg}"


def run(*arguments):
    return CliRunner().invoke(main, ["grammar", *map(str, arguments)])


@pytest.fixture
def with_part(tmp_path):
    def with_part(part, label="△"):
        path = tmp_path / "mine.yaml"
        rule = f"{{name: a, binding: layout, parts: {{p: {part}}}}}"
        path.write_text(f'include: [writing]\nrules:\n  "{label}":\n    - {rule}\n', "utf-8")
        return path

    return with_part


def test_check_passes_a_sound_grammar():
    result = run("check", "lines")
    assert (result.exit_code, result.stdout) == (0, "lines: ok, 4 rules for 3 labels\n")


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("{is: lien, at: [[0, 0], [1, 1]]}", 'Did you mean "line"?'),
        ("{is: angle, at: [[0, 0], [1, 0], [2, 0]]}", "with angle 180"),
        ("{is: L-junction, at: [[0, 0], [0, 1], [3, 1], [4, 1]]}", "with gap 3"),
        ("{is: T-junction, at: [[0, 0], [0, 1], [0, 0], [1, 0]]}", "with offset 0.5"),
        ("{is: crossing, at: [[0, 0], [1, 0], [0, 1], [1, 1]]}", "with gap 1"),
        ("{is: angle, at: [[0, 0], [0, 0], [1, 1]]}", "of no length"),
        ("{is: arc, at: [[0, 0], [0, 1], [0.01, 0]]}", "Split it in two"),
    ],
)
def test_check_reports_a_part_that_cannot_match(with_part, part, words):
    result = run("check", with_part(part))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "mine.yaml, line 4: rule △/a" in result.stderr
    assert words in result.stderr
    assert result.stderr.count("\n") == 1


def test_check_reports_an_empty_support_once(tmp_path):
    path = tmp_path / "mine.yaml"
    rule = "{name: cross, binding: meet, parts: [line, line], touch: [side, side], "
    rule += "support: {gap: [1, 0]}, distribution: {}}"
    path.write_text(f"include: [capitals]\nrules: {{crossing: [{rule}]}}")
    (problem,) = run("check", path).stderr.splitlines()
    assert 'crossing/cross has an empty support for "gap"' in problem


def test_show_lists_rules_with_their_parts_and_places():
    rows = [row.split(maxsplit=3) for row in run("show", "lines", "--label", "line").stdout.splitlines()]
    assert [(name, binding, recipe) for name, binding, _, recipe in rows] == [
        ("line/grow", "rectangle", "linelet|line + point"),
        ("line/join", "colinear", "line + line"),
    ]
    assert rows[0][2].startswith("lines.yaml:")


def test_show_draws_each_curve_and_escapes_labels(with_part, tmp_path):
    path, output = with_part("{is: angle, at: [[1, 0], [0, 0.5], [1, 1]]}", "<"), tmp_path / "rules.svg"
    assert run("show", path, "-o", output).exit_code == 0
    assert output.read_text("utf-8") == run("show", path, "--format", "svg").stdout
    drawing = ElementTree.parse(output)
    assert [text.text for text in drawing.iter(f"{SVG}text")] == ["<", "a"]
    assert len(list(drawing.iter(f"{SVG}polyline"))) == 2


def test_show_refuses_wrong_usage(with_part):
    path = with_part("{is: dot, at: [[0, 0]]}")
    before = path.read_bytes()
    for arguments in ([path, "-o", path], [path, "--label", "Q"], ["laplace", "--format", "svg"]):
        assert run("show", *arguments).exit_code == 2
    assert path.read_bytes() == before


def test_check_reads_the_word_list(tmp_path):
    path = tmp_path / "mine.yaml"
    rule = "{name: listed, binding: lexicon, parts: [string], words: gone.txt}"
    path.write_text(f"include: [marks]\nrules: {{word: [{rule}]}}")
    result = run("check", path)
    assert result.exit_code == 1
    assert "gone.txt" in result.stderr
