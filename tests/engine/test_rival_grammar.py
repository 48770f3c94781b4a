"""A grammar's `rival`, which reads again what the grammar is unsure of."""

import string

import numpy as np
import pytest
from scenery import nodes_in
from small_letters import joined, printed
from writing import FONT, write

from hwrec import Recognizer
from hwrec.errors import GrammarError
from hwrec.evaluation.alignment import edit_distance
from hwrec.grammar.loading import load_grammar
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.rival_grammar import read_and_judge

TANGLED = write("QUICKLY", gap=-0.3)


def is_rivals(result):
    return any("shape" in node.terms for node in nodes_in(result.objects))


def test_capitals_that_overlap_are_read_by_the_rival(default):
    result = default.recognize(TANGLED)
    assert (result.text, is_rivals(result)) == ("QUICKLY", True)
    assert "".join(letter.label for letter in result.letters) == "QUICKLY"


@pytest.mark.parametrize("letters", ["hunt", "tuhn", "nnn"])
def test_joined_writing_does_not_even_load_it(letters):
    recognizer = Recognizer()
    assert not is_rivals(recognizer.recognize(joined(letters)))
    assert recognizer._rival_model.cache_info().currsize == 0


def test_it_does_not_put_a_short_word_in_capitals(default, dev):
    samples = [one for one in dev("words-print") if one.label in ("Two", "To", "Km", "Wm")]
    assert len(samples) > 3
    assert [one.label for one in samples if default.recognize(one).text == one.label.upper()] == []


def test_it_does_not_take_an_accent_away(default):
    assert default.recognize(printed("MÜLLER", gap=0.02)).text == "MÜLLER"


def test_nor_does_it_from_real_capitals(default, dev):
    kept = []
    for sample in dev("words")[::2]:
        first = default.recognize(sample).letters[:1]
        if first and first[0].label in "AEOU" and len(sample.label) > 3:
            x0, y0, x1, y1 = first[0].box
            acute = np.linspace((0, -0.15), (0.2, -0.4), 6) * (y1 - y0) + ((x0 + x1) / 2, y0)
            kept.append(not default.recognize([*sample.ink.strokes, acute]).text.isascii())
    assert len(kept) > 15
    assert np.mean(kept) > 0.85


@pytest.mark.parametrize("options", [{"alphabet": string.ascii_lowercase + "Q"}, {"regex": "[a-z]+"}])
def test_it_keeps_to_the_options(default, options):
    assert not {*default.recognize(TANGLED, **options).text} & {*"UICKLY"}


def test_it_brings_back_no_letter_whose_rules_were_dropped_or_replaced(tmp_path):
    path = tmp_path / "mine.yaml"
    name = next(d.rule.name for d in load_grammar("capitals-written").declared if d.label == "K")
    path.write_text(
        "include: [handwriting]\nwithout: [Q]\n"
        f"rules: {{K: [{{name: {name}, binding: layout, parts: {{stem: {{is: line, at: [[0, 0], [0, 1]]}}}}}}]}}"
    )
    recognizer = Recognizer(path)
    assert {*"QKU"} & {*recognizer.model.grammar.rival.symbols} == {"U"}
    assert "Q" not in recognizer.recognize(TANGLED).text


def test_it_can_be_dropped(tmp_path):
    (tmp_path / "mine.yaml").write_text("include: [handwriting]\nwithout: [rival]\n")
    assert load_grammar(tmp_path / "mine.yaml").rival is None


@pytest.mark.parametrize(
    ("rival", "message"), [("capitols", "Did you mean"), ("mine", "a rival of its own"), ("curves", "no symbols")]
)
def test_one_that_cannot_serve_is_refused_with_its_line(built_on, rival, message):
    with pytest.raises(GrammarError, match=f"mine.yaml, line 2: .*{message}"):
        built_on(f"include: [digits]\nrival: {rival}\n")


@pytest.mark.parametrize("name", ["overlap", "cloud-words"])
def test_the_default_grammar_is_near_capitals_on_their_own_ground(default, capitals, dev, name):
    samples = dev(name)[::4]
    errors = [
        sum(edit_distance(one.label, recognizer.recognize(one, expect="word").text.upper()) for one in samples)
        for recognizer in (default, capitals)
    ]
    assert errors[0] - errors[1] <= 0.015 * sum(len(one.label) for one in samples)


def test_it_does_not_overrule_a_form_that_someone_wrote(built_on):
    bars = ", ".join(f"bar{k}: {{is: line, at: [[0, {k / 2}], [0.7, {k / 2}]]}}" for k in range(3))
    mine = built_on(f"include: [handwriting]\nrules: {{E: [{{name: bars, binding: layout, parts: {{{bars}}}}}]}}")
    ink = write("TEN", font=FONT | {"E": [[(0, y), (0.7, y)] for y in (0, 0.5, 1)]})
    [own] = read_and_judge([ink_from_strokes(ink)], mine._judge)
    assert own.lines == ["TEN"]
    assert mine._rivals[mine.options].own_evidence(own) is None
