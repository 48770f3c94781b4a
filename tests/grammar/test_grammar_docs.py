"""The examples in the manual work as printed."""

import re
from pathlib import Path

from hwrec.grammar.lint import lint
from hwrec.grammar.loading import load_grammar

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_grammars_in_the_manual_are_sound(tmp_path):
    examples = blocks("grammar.md", "yaml")
    assert examples
    for example in examples:
        (tmp_path / "mine.yaml").write_text(example, "utf-8")
        assert lint(load_grammar(tmp_path / "mine.yaml")) == []


def test_the_calculator_prints_what_the_manual_says(capsys):
    (example,) = blocks("systems.md", "python")
    exec(example, {})
    assert example.endswith(f"# {capsys.readouterr().out}")
