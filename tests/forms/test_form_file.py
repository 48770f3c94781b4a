"""Mistakes in a form file, and word lists as people save them."""

import pytest

from hwrec import HwrecError, Recognizer
from hwrec.forms.form_file import read_form

BOX = "box: [0, 0, 100, 50]"


@pytest.mark.parametrize(
    ("field", "fix"),
    [
        (f"b: {{{BOX}, type: nmae}}", 'Did you mean "name"'),
        (f"b: {{{BOX}, type: checkbox}}", 'Did you mean "tick"'),
        (f"b: {{{BOX}, regexp: a}}", 'Did you mean "regex"'),
        (f"b: {{{BOX}, regex: [A-Z]}}", "single quotes"),
        (f"b: {{{BOX}, regex: '(a'}}", "missing \\)"),
        (f"b: {{{BOX}, type: date, format: DD/MM/YYY}}", "Make it of DD, MM, YYYY, YY"),
        (f"b: {{{BOX}, format: DDMMYY}}", "Add its `type`"),
        (f"b: {{{BOX}, type: tick, regex: x}}", "Remove it"),
        (f"b: {{{BOX}, lexicon: town.txt}}", 'Did you mean "towns.txt"'),
        (f"b: {{{BOX}, lexicon: [Ξ]}}", "no word that the grammar can spell"),
        ("b: {type: name}", "Add `box"),
        ("b: {box: [1, 2, 3]}", "four numbers"),
        ("b: {box: [1, 2, 3, inf]}", "finite"),
        ("b: {box: [400, 100, 380, 50]}", r"write \[400, 100, 780, 150\]"),
        ("b: {box: [0, 101, 100, 150]}", 'lies on that of "a" \\(line 2\\)'),
        (f"a: {{{BOX}}}", "already on line 2"),
        (f"a_status: {{{BOX}}}", "Rename it"),
        ("b: [0, 0, 100, 50]", "Write it as in"),
    ],
)
@pytest.mark.filterwarnings("ignore::hwrec.errors.HwrecWarning")
def test_a_mistake_has_its_line_and_a_fix(recognizer, form, tmp_path, field, fix):
    (tmp_path / "towns.txt").write_text("Bath")
    with pytest.raises(HwrecError, match=f"form.yaml, line 3: .*{fix}"):
        Recognizer(recognizer.model, form=form("a: {box: [0, 100, 100, 150]}", field))


@pytest.mark.parametrize(
    "text",
    ["St Albans\nYork", "\ufeff# towns\r\n St Albans \r\n\r\nYork\r\n", '"St Albans",12\nYork;3', "St Albans, York"],
)
def test_entries_may_be_saved_in_many_ways(form, tmp_path, text):
    (tmp_path / "towns.txt").write_bytes(text.encode())
    choices = read_form(form(f"a: {{{BOX}, lexicon: towns.txt}}")).blanks[0].choices
    assert [choices.spaced(text) for text in ("STALBANS", "Yo rk", "ALBANS", "3")] == ["ST ALBANS", "York", None, None]


def test_a_type_that_the_grammar_cannot_spell_is_named(form):
    with pytest.raises(HwrecError, match=r"line 2: .*lacks the symbols for a valid email"):
        Recognizer("capitals", form=form(f"a: {{{BOX}, type: email}}"))
