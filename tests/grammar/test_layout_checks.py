"""Each key of a layout is honoured, or refused with its line."""

import pytest

from hwrec.errors import GrammarError
from hwrec.grammar.drawing import draw_rules
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.writing import dump_grammar

RULE = """\
include: [digits]
rules:
  flag:
    - name: numbered
      binding: layout
      parts:
        pole: {is: line, at: [[0, 0], [0, 3]], stretch: down, touches: number}
        number: {is: ["1", "2", flag], at: [[0, 0], [1, 1]]}
      turns: 20
"""


def loaded(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text, "utf-8")
    return load_grammar(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("stretch: down", "stretch: across", 7, "no extent that way"),
        ("stretch: down", "stretch: dwon", 7, 'Did you mean "down"?'),
        ("touches: number", "touches: numbr", 7, 'Did you mean "number"?'),
        ("touches: number", "touches: pole", 7, "no other part"),
        ("touches: number", "contains: number", 7, "has no inside"),
        ("at: [[0, 0], [0, 3]], stretch: down, touches: number", "", 7, "that nothing places"),
        ("[[0, 0], [1, 1]]", "[[1, 1], [0, 0]]", 8, "inside out"),
        ("[[0, 0], [1, 1]]", "[[1, 1]]", 8, "top left and bottom right"),
        ('"2", flag]', "arc]", 8, '"arc" in a choice'),
        ('["1", "2", flag]', "string, points_at: pole", 8, "has a direction"),
        ("turns: 20", "turns: 200", 9, '"turns"'),
        ("turns: 20", "band: [0, 1]", 9, "reads as no text"),
        ("turns: 20", 'reads: "A B"', 9, "has a space"),
        ("turns: 20", 'reads: ""', 9, "printable characters"),
        ("flag], at: [[0, 0], [1, 1]]}\n      turns: 20", "string]}\n      reads: F", 4, "text already"),
    ],
)
def test_what_cannot_be_honoured_is_refused(tmp_path, old, new, line, words):
    assert old in RULE
    with pytest.raises(GrammarError, match=f"mine.yaml, line {line}: ") as refusal:
        loaded(tmp_path, RULE.replace(old, new))
    assert words in str(refusal.value)


def test_a_rule_that_holds_its_like_is_drawn_and_written_back(tmp_path):
    grammar = loaded(tmp_path, RULE)
    flag = [d for d in grammar.declared if d.label == "flag"]
    assert draw_rules(grammar, flag).count("<polyline") > 1
    assert flag[0].rule in [d.rule for d in loaded(tmp_path, dump_grammar(grammar)).declared]


def test_a_choice_loses_what_is_left_out(tmp_path):
    (flag,) = (d for d in loaded(tmp_path, RULE + 'without: ["1"]').declared if d.label == "flag")
    assert flag.rule.parts["number"].labels == ["2", "flag"]
