"""The `handwriting` grammar: small letters, joins, accents and case, under the context term."""

import json
import random
import string
from itertools import pairwise

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from scenery import every_point, nodes_in, points_in, strike
from small_letters import joined, printed
from writing import oval, write

from hwrec import Recognizer
from hwrec.cli.group import main
from hwrec.errors import GrammarError
from hwrec.evaluation.alignment import edit_distance, normalized
from hwrec.grammar.lint import lint
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.page.rivals import SheetReader
from hwrec.reading.result import READS_BETTER_MIRRORED
from hwrec.reading.row_reader import RowReader

any_ink = st.lists(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 20)), max_size=12), max_size=8)


@pytest.fixture(scope="module")
def hand():
    return Recognizer("handwriting")


def labelled(result, label):
    return [node for node in nodes_in(result.objects) if node.label == label]


def test_it_has_a_sound_written_rule_for_every_symbol(hand):
    grammar = hand.model.grammar
    written = {d.label for d in grammar.declared if not d.is_variant}
    assert written >= {*string.ascii_letters, *string.digits, *string.punctuation, *"€£°ßøØéÈîÖñåçŠ"}
    assert lint(grammar) == []


@pytest.mark.parametrize(
    "text", ["the garden", "Water the plants", "HELLO WORLD", "Meet at 10", "café", "señor", "BÄR", "€20"]
)
def test_print_is_read_in_its_own_case(hand, text):
    assert hand.recognize(printed(text)).text == text


def test_an_accented_letter_is_a_letter_and_a_mark(hand):
    result = hand.recognize(printed("MÜLLER"))
    (letter,) = labelled(result, "Ü")
    assert (result.text, [part.label for part in letter.children]) == ("MÜLLER", ["U", "diaeresis"])
    assert hand.recognize(printed("MULLER")).text == "MULLER"


def test_an_accent_that_the_alphabet_bars_is_not_passed_over(hand):
    result = hand.recognize(printed("MÜLLER"), alphabet=string.ascii_uppercase)
    assert (result.text, result.status) == ("MULLER", "doubtful")
    assert hand.recognize(printed("MÜLLER"), alphabet="MÜLER").text == "MÜLLER"


def test_a_point_close_to_a_letter_is_read_or_doubted(hand, dev):
    unaware = []
    for sample in dev("words-print")[::20]:
        if sample.label.isalpha() and len(sample.label) > 3 and hand.recognize(sample).text == sample.label:
            letters = hand.recognize(sample).letters
            height, (_, _, right, bottom) = np.ptp(sample.ink.points[:, 1]), letters[-1].box
            result = hand.recognize([*sample.ink.strokes, [(right + 0.15 * height, bottom)]])
            unaware.append((result.text, result.status) == (sample.label, "ok"))
    assert len(unaware) > 30
    assert np.mean(unaware) < 0.05


def test_letters_share_a_stroke(hand):
    result = hand.recognize(joined("hunt"), expect="word")
    assert result.text == "hunt"
    assert all(0 in [stroke for stroke, _, _ in letter.points] for letter in result.letters)
    assert " ".join(part.label for part in labelled(result, "string")[0].children) == "h join u join n join t"


def test_joins_are_objects_between_their_letters(hand, dev):
    results = [hand.recognize(sample, expect="word") for sample in dev("words-joined")[::100]]
    strings = [[part.label for part in node.children] for result in results for node in labelled(result, "string")]
    assert sum(labels.count("join") for labels in strings) > 30
    assert all("join" not in (labels[0], labels[-1]) for labels in strings)
    for result, sample in zip(results, dev("words-joined")[::100], strict=True):
        in_leaves = [point for node in nodes_in(result.objects) for point in points_in(node.points or [])]
        assert sorted(in_leaves) == every_point(sample.ink.strokes)


def test_the_term_admits_no_letter_that_no_rule_composes(built_on):
    dot = "{name: dot, binding: layout, parts: {a: {is: dot, at: [[0, 0]]}}}"
    only_dots = f"include: [handwriting]\nwithout: [e]\nrules: {{e: [{dot}]}}"
    assert "e" not in built_on(only_dots).recognize(printed("the garden")).text


def test_the_tree_shows_the_share_of_the_term_and_saves_what_selection_counted(hand):
    ink = ink_from_strokes(printed("the café"))
    result, (row,) = hand.recognize(ink), read_page(ink, RowReader(hand.model, hand.options)).rows
    assert all(node.terms["context"] > 5 for node in labelled(result, "h") + labelled(result, "a"))
    primitives = len(row.chart.trace.samples) - len(row.chart.row.members)
    loose = hand.model.grammar.terms.parts * (row.chart.pieces["loose"].sum() + 12 * primitives)
    assert result.bits_saved == pytest.approx(loose + sum(chosen.saving for chosen in row.chosen))


@given(strokes=any_ink, expect=st.sampled_from(["text", "word", "letter"]), is_cloud=st.booleans())
def test_every_point_of_any_ink_is_in_one_tree(hand, strokes, expect, is_cloud):
    result = hand.recognize(strokes, expect=expect, ignore_strokes=is_cloud, top=2)
    in_leaves = [point for node in nodes_in(result.objects) for point in points_in(node.points or [])]
    assert sorted(in_leaves) == every_point(strokes)
    assert 0 <= result.confidence <= 1


def test_order_direction_place_and_scale_never_matter(hand, dev):
    rng = random.Random(0)
    for sample in dev("words-joined")[::80] + dev("sentences")[::40]:
        strokes = [stroke[:: rng.choice((1, -1))] * 4 + (1000, -70) for stroke in sample.ink.strokes]
        rng.shuffle(strokes)
        assert hand.recognize(strokes).text == hand.recognize(sample).text


@pytest.mark.parametrize(("name", "most"), [("words-print", 0.06), ("words-joined", 0.07), ("sentences", 0.09)])
def test_error_on_real_writing(hand, dev, name, most):
    samples = dev(name)[:: len(dev(name)) // (30 if name == "sentences" else 120)]
    pairs = [(normalized(sample.label).lower(), normalized(hand.recognize(sample).text).lower()) for sample in samples]
    assert sum(edit_distance(*pair) for pair in pairs) / sum(len(label) for label, _ in pairs) < most


def test_capitals_win_where_the_ink_cannot_tell(hand):
    assert [hand.recognize(printed(text)).text for text in ("so", "cow", "Cow")] == ["SO", "COW", "Cow"]
    assert hand.recognize(printed("c"), expect="letter").text == "C"
    assert hand.recognize(printed("c"), expect="letter", alphabet=string.ascii_lowercase).text == "c"


def test_a_lone_ring_is_a_letter_but_may_be_a_digit(hand, dev):
    results = [hand.recognize(sample) for sample in dev("digits") if sample.label == "0"][::3]
    assert np.mean([result.text == "O" for result in results]) > 0.5
    assert np.mean([result.text == "O" and result.status == "ok" for result in results]) < 0.15


def test_real_capitals_are_read_on_their_side(hand, dev):
    words = [sample for sample in dev("words")[::6] if len(sample.label) > 3]
    texts = [hand.recognize([stroke[:, ::-1] * (1, -1) for stroke in one.ink.strokes]).text.upper() for one in words]
    assert np.mean([text == one.label for text, one in zip(texts, words, strict=True)]) > 0.85


def test_a_word_keeps_one_case(hand):
    spelling = RowReader(hand.model, hand.options).strings.spelling
    bits = {
        word: spelling([hand.symbols.index(c) for c in word]) for word in ("house", "House", "HOUSE", "hoUse", "HOuse")
    }
    assert bits["house"] == bits["House"] == bits["HOUSE"] > bits["HOuse"] + 2 and bits["house"] > bits["hoUse"] + 2


def test_a_word_list_matches_across_case_and_accents(hand, tmp_path):
    (tmp_path / "names.txt").write_text("müller\nCAFE\n", "utf-8")
    options = {"lexicon": str(tmp_path / "names.txt"), "strict_lexicon": True}
    assert [hand.recognize(printed(text), **options).text for text in ("MÜLLER", "café", "garden")] == [
        "MÜLLER",
        "café",
        "",
    ]


def test_a_pattern_takes_letters_of_either_case(hand):
    assert hand.recognize(printed("Rd 42"), pattern="AA 99").text == "Rd 42"


def test_tails_may_reach_into_the_next_line(hand):
    lines = ["going up high", "the tall hedge", "getting light"]
    strokes = [stroke for k, line in enumerate(lines) for stroke in printed(line, origin=(35 * k, 128 * k), seed=k)]
    assert len(hand.recognize(strokes).text.splitlines()) == 3
    assert edit_distance(hand.recognize(strokes).text, "\n".join(lines)) <= 2


def test_a_baseline_may_wander(hand):
    strokes = [np.array(stroke) for stroke in printed("the garden path runs down to the pond")]
    wavy = [stroke + np.outer(60 * np.sin(stroke[:, 0] / 380), (0, 1)) for stroke in strokes]
    assert hand.recognize(wavy).text == "the garden path runs down to the pond"


def test_a_struck_word_is_left_out(hand):
    wrong = write("WRONG")
    assert hand.recognize([*wrong, strike(wrong), *write("RIGHT", origin=(620, 0))]).text == "RIGHT"


def test_mirrored_writing_is_not_ok(hand):
    assert hand.recognize([np.array(stroke) * (1, -1) for stroke in printed("Water the plants")]).status != "ok"


def test_a_grammar_has_one_learned_term(built_on):
    with pytest.raises(GrammarError, match=r'line 1: .*"shape" and a "context"'):
        built_on("include: [handwriting]\nterms: {shape: 1}")


def test_evaluate_reports_error_with_and_without_case_and_in_words(tmp_path):
    record = {"strokes": printed("the garden path"), "label": "The garden bath"}
    (tmp_path / "ink.jsonl").write_text(json.dumps(record))
    done = CliRunner().invoke(
        main, ["evaluate", str(tmp_path / "ink.jsonl"), "--grammar", "handwriting", "--format", "json"]
    )
    (figures,) = json.loads(done.stdout)["datasets"]
    names = "character_error", "character_error_without_case", "word_error"
    assert [figures[name]["value"] for name in names] == pytest.approx([2 / 15, 1 / 15, 1 / 3])


def test_a_sign_that_is_all_the_ink_is_read(hand, dev):
    signs = [sample for sample in dev("marks") if sample.label in "?$%&@=#"][::3]
    assert np.mean([hand.recognize(sample).text == sample.label for sample in signs]) > 0.75
    assert hand.recognize(write("?")).text == "?"


@pytest.mark.parametrize(
    "word", [joined("hunt"), write("CALL"), printed("garden")], ids=["joined", "capitals", "print"]
)
@pytest.mark.parametrize(
    "drawn", [[(-100, y) for y in range(-600, 900, 20)], oval(100, 1000, 700, 700, 90, 450)], ids=["margin", "ring"]
)
def test_a_line_or_a_ring_does_not_take_the_word_beside_it(hand, word, drawn):
    assert hand.recognize([*word, drawn]).text == hand.recognize(word).text


@pytest.mark.parametrize("degrees", [-30, 25, 90, -90])
def test_joined_words_are_read_at_any_slope(hand, dev, degrees):
    turn = np.exp(1j * np.radians(degrees))
    samples = [sample for sample in dev("words-joined")[::50] if len(sample.label) > 5 and len(sample.ink.starts) < 4]
    for sample in samples[:5]:
        strokes = [(stroke @ (1, 1j) * turn).view(float).reshape(-1, 2) for stroke in sample.ink.strokes]
        assert edit_distance(hand.recognize(strokes).text, hand.recognize(sample).text) <= 1


@pytest.fixture(scope="module")
def long_words(hand, dev):
    """Joined words that are read rightly, each with its x-height near 1 about y = 0."""
    found = []
    for sample in dev("words-joined")[::17]:
        ys = sample.ink.points[:, 1]
        origin, unit = (sample.ink.points[:, 0].min(), np.median(ys)), np.subtract(*np.percentile(ys, [88, 12]))
        strokes = [(stroke - origin) / unit for stroke in sample.ink.strokes]
        if len(sample.label) > 5 and len(strokes) < 5 and hand.recognize(strokes).text == sample.label:
            found.append((strokes, np.concatenate(strokes)[:, 0].max(), sample.label))
    return found[:12]


def test_a_list_of_plain_words_is_seldom_read_again(hand, long_words, monkeypatch):
    read, rows = SheetReader.read, []
    monkeypatch.setattr(SheetReader, "read", lambda source, row: rows.append(row) or read(source, row))
    words = long_words[:8]
    result = hand.recognize(
        [stroke + np.array([0, 3.5 * k]) for k, (strokes, _, _) in enumerate(words) for stroke in strokes]
    )
    assert len(result.text.splitlines()) == len(words)
    assert len(rows) < 1.5 * len(words)


def through(*corners):
    return np.linspace(corners[:-1], corners[1:], 10, axis=1).reshape(-1, 2)


@pytest.mark.parametrize(
    "cancel",
    [
        lambda width: through((-0.3, 0.05), (width + 0.3, -0.05)),
        lambda width: through(*[(x, 0.75 * (-1) ** k) for k, x in enumerate(np.arange(-0.2, width + 0.4, 0.35))]),
    ],
    ids=["line", "zigzag"],
)
def test_a_joined_word_that_is_cancelled_is_left_out(hand, long_words, cancel):
    kept = []
    for (struck, width, _), (other, _, label) in pairwise(long_words):
        result = hand.recognize([*struck, cancel(width), *(stroke + np.array([width + 2, 0]) for stroke in other)])
        kept.append(edit_distance(result.text.lower(), label.lower()) <= 2)
        assert result.status != "ok" or result.text.lower() == label.lower()
    assert np.mean(kept) > 0.8


def test_a_joined_word_is_read_within_a_box(hand, long_words):
    for strokes, width, label in long_words:
        top, bottom = np.concatenate(strokes)[:, 1].min() - 0.6, np.concatenate(strokes)[:, 1].max() + 0.6
        box = through((-1, top), (width + 1, top), (width + 1, bottom), (-1, bottom), (-1, top))
        assert edit_distance(hand.recognize([*strokes, box]).text, label) <= 1


def test_joined_words_whose_y_grows_upward_get_the_hint(hand, long_words):
    results = [hand.recognize([stroke * (1, -1) for stroke in strokes]) for strokes, _, _ in long_words]
    assert np.mean([result.reason == READS_BETTER_MIRRORED for result in results]) > 0.8
