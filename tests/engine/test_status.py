"""What is ok, what is doubtful, and why."""

from dataclasses import replace

import numpy as np
import pytest
from scenery import box_of, frame, line, strike
from writing import FONT, LETTER_GAP, oval, write

from hwrec import HwrecError, Recognizer, read_ink
from hwrec.geometry.page.aside import Aside
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.confidence.verdict import judge_page, verdict_of
from hwrec.reading.options import Options
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader


def dot(x, y):
    return [(x, y), (x + 0.02, y + 0.02)]


OTHERS = {
    "É": [*FONT["E"], [(0.22, -0.12), (0.42, -0.33)]],
    "Ñ": [*FONT["N"], [(0.08, -0.16), (0.2, -0.27), (0.45, -0.16), (0.58, -0.27)]],
    "Å": [*FONT["A"], oval(0.36, -0.22, 0.11, 0.11, 90, 450)],
    "Ö": [*FONT["O"], dot(0.27, -0.2), dot(0.57, -0.2)],
    "Ï": [FONT["I"][0], dot(0.1, -0.2), dot(0.4, -0.2)],
    "Ç": [*FONT["C"], [(0.42, 1), (0.42, 1.1), (0.55, 1.18), (0.47, 1.3), (0.3, 1.3)]],
    "i": [[(0, 0), (0, 1)], dot(0.05, -0.25)],
    "T": [[(0, 0), (0.78, 0)], [(0.39, 0.13), (0.39, 1)]],
    "#": [[(0.25, 0), (0.15, 1)], [(0.55, 0), (0.45, 1)], [(0, 0.33), (0.75, 0.33)], [(0, 0.66), (0.75, 0.66)]],
    "$": [*FONT["S"], [(0.31, -0.15), (0.31, 1.15)]],
    "+": [[(0, 0.55), (0.6, 0.55)], [(0.3, 0.25), (0.3, 0.85)]],
    ":": [dot(0, 0.35), dot(0, 0.9)],
    "Δ": [[(0.45, 0), (0, 1), (0.9, 1), (0.45, 0)]],
    "Ω": [[(0, 1), (0.28, 1), *oval(0.45, 0.43, 0.42, 0.43, 245, -65), (0.62, 1), (0.9, 1)]],
    "□": [[(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]],
    "◊": [[(0.3, 0), (0, 0.5), (0.3, 1), (0.6, 0.5), (0.3, 0)]],
}


def written(text, **style):
    return write(text, font=FONT | OTHERS, **style)


@pytest.mark.parametrize("text", ["HELLO", "CALL ME", "I AM HERE", "MiLK", "LETTER", "K", "7", "AB12"])
def test_plain_writing_is_ok(default, text):
    result = default.recognize(written(text))
    assert (result.text, result.status, result.reason) == (text.upper(), "ok", None)
    assert {word.status for word in result.words} == {"ok"}


@pytest.mark.parametrize("text", ["58", "19.99", "24-03-1985", "47583926"])
def test_one_threshold_suits_short_and_long_fields(default, text):
    result = default.recognize(write(text), min_confidence=0.95)
    assert (result.text, result.status) == (text, "ok")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("CAFÉ", 'over the "E"'),
        ("SEÑOR", 'over the "N"'),
        ("ÅLAND", 'over the "A"'),
        ("KÖLN", 'over the "O"'),
        ("NAÏVE", 'over the "I"'),
        ("FAÇADE", "under the"),
    ],
)
def test_an_accent_is_doubtful_at_any_threshold(alphanumeric, text, place):
    result = alphanumeric.recognize(written(text), min_confidence=0)
    assert result.status == result.words[0].status == "doubtful"
    assert f"a mark {place}" in result.reason
    assert f'"{result.text}"' in result.reason


@pytest.mark.parametrize("letter", "ÉÑÅÖÇ")
def test_so_is_the_accent_of_a_lone_letter(alphanumeric, letter):
    assert alphanumeric.recognize(written(letter), expect="letter", min_confidence=0).status == "doubtful"


@pytest.mark.parametrize("text", ["#42", "$25", "7+2", "12:45", "ΔT", "MILK □"])
def test_a_symbol_that_the_grammar_lacks_is_not_ok(default, text):
    result = default.recognize(written(text))
    assert result.text == text or result.status != "ok"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("19.99", {"alphabet": "0123456789"}),
        ("-48", {"alphabet": "0123456789"}),
        ("4,25", {"alphabet": "0123456789"}),
        ("19.99", {"pattern": "9999"}),
    ],
)
def test_a_point_or_sign_that_the_field_bars_is_missed_aloud(default, text, options):
    result = default.recognize(write(text), min_confidence=0, **options)
    assert result.status in ("doubtful", "unreadable")
    assert result.confidence < 0.5


def test_a_point_under_a_digits_overhang_is_missed_aloud(default):
    for across in (42, 50, 58):
        ink = [*write("75"), [[across, 96], [across + 5, 100]]]
        result = default.recognize(ink, alphabet="0123456789", min_confidence=0)
        assert (result.text, result.status) == ("75", "doubtful")


def test_ink_that_cannot_be_writing_does_not_matter(default):
    word = write("HOUSE")
    x0, _, x1, y1 = box_of(word)
    for others in ([strike(word, 1.15)], frame(word), [[[x1 + 300, y1]]], [line((x0 - 60, -80), (x0 - 60, 230))]):
        result = default.recognize(word + others)
        assert (result.text, result.status) == ("HOUSE", "ok")


def test_a_word_that_is_struck_and_alone_is_doubtful(default):
    word = write("HOUSE")
    ink = [*word, strike(word)]
    result = default.recognize(ink, min_confidence=0)
    assert (result.text, result.status, result.reason) == ("HOUSE", "doubtful", '"HOUSE" is struck through')
    dropped = default.recognize(ink, struck="drop")
    assert (dropped.text, dropped.status) == ("", "doubtful")
    assert default.recognize(ink, struck="keep").status == "ok"
    assert default.recognize([*ink, *write("HOME", origin=(600, 0))]).status == "ok"


@pytest.mark.parametrize("expect", ["text", "word", "letter"])
def test_a_lone_dash_is_not_blank(capitals, expect):
    result = capitals.recognize([line((0, 0), (500, 4))], expect=expect)
    assert result.status != "blank"
    assert result.reason
    assert capitals.recognize([[[3, 4]]], expect=expect).status == "blank"


def test_a_page_is_judged_word_by_word(alphanumeric):
    clean = alphanumeric.recognize(write("\n".join(["THE QUICK BROWN FOX"] * 12)))
    assert clean.status == "ok"
    assert clean.confidence == min(word.confidence for word in clean.words) > 0.9
    result = alphanumeric.recognize(written("BUY MILK\nMEET IN KÖLN\nCALL RENÉ"))
    assert [word.text for word in result.words if word.status == "doubtful"] == ["KOLN", "RENE"]
    assert result.reason.startswith("in line ")
    assert result.reason.endswith("and 1 more word is doubtful")


def test_a_close_rival_is_named(capitals):
    result = capitals.recognize(written("X◊Z"), lexicon="none", min_confidence=0.999)
    letter = result.letters[1]
    assert result.status == "doubtful"
    assert result.confidence <= letter.confidence < min(result.letters[0].confidence, result.letters[2].confidence)
    assert f'"{result.text}"' in result.reason


def test_a_gap_that_may_be_a_space_lowers_the_confidence(alphanumeric):
    first = write("XKCD")
    start = box_of(first)[2] + 100 * LETTER_GAP
    results = [alphanumeric.recognize(first + write("ZQRT", origin=(start + wider, 0))) for wider in range(0, 130, 5)]
    assert (results[0].text, results[-1].text) == ("XKCDZQRT", "XKCD ZQRT")
    weakest = min(results, key=lambda result: result.confidence)
    assert weakest.confidence < min(results[0].confidence, results[-1].confidence) - 0.2
    assert "space" in weakest.reason


def test_what_the_page_found_becomes_a_reason(default):
    reader = RowReader(default.model, Options())
    page, judge = read_page(ink_from_strokes(write("HOUSE")), reader), Judge(reader)
    paths = np.array([0])
    assert verdict_of(replace(page, aside={Aside.DRAWING: paths, Aside.STRAY: paths}), judge).status == "ok"
    assert "could be writing" in verdict_of(replace(page, aside={Aside.UNREAD: paths}), judge).reason
    assert "--y-axis up" in verdict_of(replace(page, is_y_up=True), judge).reason


def test_the_quick_verdict_is_the_full_one(default, dev):
    reader = RowReader(default.model, Options())
    judge = Judge(reader)
    pages = [read_page(sample.ink, reader) for sample in list(dev("words"))[::4]]
    verdicts = [verdict_of(page, judge) for page in pages]
    assert verdicts == [judge_page(page, judge).verdict for page in pages]
    assert {verdict.status for verdict in verdicts} >= {"ok", "doubtful"}


def test_a_model_without_word_weights_multiplies_its_letters(default):
    older = {name: value for name, value in default.model.numbers.items() if not name.endswith(("familiar", "right"))}
    result = Recognizer(replace(default.model, numbers=older)).recognize(write("HOUSE"))
    assert result.confidence == pytest.approx(np.prod([letter.confidence for letter in result.letters]), abs=0.02)
    with pytest.raises(HwrecError, match="string-right weights have the wrong size"):
        Recognizer(replace(default.model, numbers=older | {"string-right": [1.0] * 99}))


def test_ok_can_be_trusted_on_real_words(default, alphanumeric, capitals, dev):
    for recognizer in (default, alphanumeric):
        read = [(recognizer.recognize(sample), sample.label) for sample in dev("words")]
        # Some of these words are written in small letters, and all are labelled in capitals.
        is_wrong = [result.text.upper() != label for result, label in read if result.status == "ok"]
        assert np.mean(is_wrong) <= 0.04
        assert len(is_wrong) >= 0.82 * len(read)
    joined = list(dev("words-joined"))[::8]
    assert np.mean([capitals.recognize(sample).status == "ok" for sample in joined]) <= 0.03


@pytest.mark.parametrize(
    "name",
    [
        "umlaut",
        "time",
        "hash",
        "sum",
        "point-outside-alphabet",
        "cancelled-field",
        "corrected-field",
        "half-comb",
        "check-boxes",
        "form-page",
        "flow-chart",
        "arrow",
        "xi",
        "spiral",
    ],
)
def test_known_hard_cases_are_right_or_not_ok(default, shared, name):
    rows = [row.split("\t") for row in (shared / "cases" / "cases.tsv").read_text("utf-8").splitlines()]
    right = {file: text.replace("\\n", "\n") for file, _, text, _ in rows}[f"ink/{name}.json"]
    right = {
        "flow-chart": "START\nSTOP",
        "form-page": "ANNA SCHMIDT\n12/03/1985 19.99\nCR2 6XH 0171 2345678",
    }.get(name, right)
    [sample] = read_ink(shared / "cases" / "ink" / f"{name}.json")
    result = default.recognize(sample)
    assert result.status != "ok" or result.text == right
