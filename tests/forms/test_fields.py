"""What each type of field takes, and whose ink is whose."""

import datetime
import re
from itertools import product

import numpy as np
import pytest
from filling import at, combed, line, rectangle, right_of, struck
from writing import FONT, STEM

from hwrec import read_ink
from hwrec.engine.nodes import walk
from hwrec.forms.moments import regex_of_format
from hwrec.forms.opinions import plainly_spaced
from hwrec.geometry.ink_ranges import indices_of
from hwrec.geometry.page.combs import find_combs
from hwrec.geometry.page.sheet import sheet_of_strokes
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.options import Options
from hwrec.reading.rival_grammar import read_and_judge
from hwrec.reading.row_reader import RowReader

GRID = (
    "name: {box: [0, 0, 200, 50], type: name}",
    "sum: {box: [220, 0, 520, 50], type: number}",
    "town: {box: [0, 70, 200, 120], lexicon: [Bath, St Albans, York]}",
    "code: {box: [220, 70, 520, 120], regex: '\\d{3}'}",
    "yes: {box: [560, 10, 590, 40], type: tick}",
)
TICK = line((563, 25), (572, 37), (598, 4))
CROSS = [line((563, 13), (587, 37)), line((587, 13), (563, 37))]


def said(result):
    """The fields that are not blank: their text if they are ok, or else their status."""
    fields = result.fields.items()
    return {name: f.text if f.status == "ok" else f.status for name, f in fields if f.status != "blank"}


@pytest.fixture(scope="module")
def grid(recognizer, tmp_path_factory):
    path = tmp_path_factory.mktemp("grid") / "form.yaml"
    path.write_text("ignore: [[0, 300, 400, 360]]\nfields:\n" + "".join(f"  {field}\n" for field in GRID))
    return lambda ink, **options: recognizer.recognize(ink, form=path, **options)


@pytest.mark.parametrize(
    ("keys", "fits", "misfit"),
    [
        ("type: name", "MARY-ANN", "R4M7"),
        ("type: number", "-348.25", "34K8"),
        ("type: date, format: DD/MM/YYYY", "29/02/1984", "31/04/1984"),
        ("type: date, format: MMDDYY", "123184", "833184"),
        ("type: date", "1984-06-23", "1984-46-23"),
        ("type: time", "23:48", "48:83"),
        ("type: phone", "0234-868423", "234"),
        ("type: number, regex: '.{3}'", "348", "HAW"),
        ("pattern: AA99", "HK48", "HKW8"),
        ("lexicon: [New York, Bath]", "NEW YORK", "YORK"),
    ],
)
def test_a_field_takes_what_fits_and_forces_nothing_else(recognizer, form, keys, fits, misfit):
    path = form(f"a: {{box: [0, 0, 400, 50], {keys}}}", f"b: {{box: [0, 70, 400, 120], {keys}}}")
    a, b = recognizer.recognize(at(fits, 10, 10) + at(misfit, 10, 80), form=path).fields.values()
    assert (a.text, b.text, b.status) == (fits, "", "unreadable")
    assert b.alternatives[0].text == misfit
    assert misfit in b.reason


def test_only_dates_that_exist_match():
    regex = re.compile(regex_of_format("date", "DD.MM.YYYY"))
    for day, month, year in product(range(33), range(14), (1900, 1996, 2000, 2023, 2100)):
        try:
            exists = bool(datetime.date(year, month, day))
        except ValueError:
            exists = False
        assert bool(regex.fullmatch(f"{day:02}.{month:02}.{year}")) == exists
        assert bool(regex.fullmatch(f"{day}.{month}.{year}")) == exists
    assert not re.fullmatch(regex_of_format("date", "DDMMYY"), "1184")


def test_plain_gaps_settle_the_spaces(recognizer):
    judge = Judge(RowReader(recognizer.model, Options()))
    inks = [ink_from_strokes(at("2348", 0, 0) + at("8423", x, 0)) for x in (108, 118, 140)]
    assert list(map(plainly_spaced, read_and_judge(inks, judge))) == ["23488423", None, "2348 8423"]


def test_a_letter_in_a_digits_place_is_not_forced(recognizer):
    texts = [recognizer.recognize(at(f"48{letter}3", 0, 0), pattern="9999").text for letter in "ABCEFHJLPTUY"]
    assert texts.count("") >= len(texts) - 1


def test_a_page_is_accounted_for_in_any_order_and_as_bare_points(grid):
    strokes = [*at("MARK", 10, 10), *at("348", 230, 10), *at("YORK", 10, 80), TICK, rectangle(220, 70, 520, 120)]
    wanted = {"name": "MARK", "sum": "348", "town": "YORK", "yes": "x"}
    result = grid(strokes)
    assert (said(result), result.status, result.text) == (wanted, "ok", "MARK\n348\nYORK")
    assert said(grid([stroke[::-1] for stroke in strokes[::-1]])) == wanted
    assert grid(ink_from_points(np.concatenate(strokes[:-2]))).text == result.text
    ink, everything = result.sample.ink, list(range(sum(map(len, strokes))))
    in_letters = [span for letter in result.letters for span in letter.points]
    in_trees = [span for node in walk(result.objects) for span in node.points or ()]
    assert sorted(indices_of(ink, in_letters + result.unexplained)) == sorted(indices_of(ink, in_trees)) == everything
    for letter in result.letters:
        assert tuple(ink.points[indices_of(ink, letter.points)].min(axis=0)) == letter.box[:2]


@pytest.mark.parametrize(
    ("strokes", "wanted"),
    [
        (at("ALEXANDRA", 10, 10), {"name": "ALEXANDRA"}),
        (at("ALEXANDRA", 10, 10) + at("48", 330, 10), {"name": "ALEXANDRA", "sum": "48"}),
        (at("EDWARD", 30, 10) + at("4", 230, 10), {"name": "EDWARD", "sum": "4"}),
        (at("MARK", -40, -18) + at("348", 230, 105), {"name": "MARK", "code": "348"}),
        (at("BATH", 10, 52), {"town": "BATH"}),
        (at("STALBANS", -10, 80), {"town": "ST ALBANS"}),
    ],
)
def test_writing_that_spills_stays_with_its_field(grid, strokes, wanted):
    assert said(grid(strokes)) == wanted


def test_a_box_is_in_doubt_if_what_spills_into_it_is(grid):
    assert said(grid(at("ALEXANDRA4", 10, 10))) == {"name": "unreadable", "sum": "doubtful"}


def test_boxes_that_touch_part_even_writing(recognizer, form):
    middle = right_of(at("23", 5, 10)) + 4
    path = form(f"d: {{box: [0, 0, {middle}, 50]}}", f"m: {{box: [{middle}, 0, {2 * middle}, 50]}}")
    assert recognizer.recognize(at("2348", 5, 10), form=path).text == "23\n48"


def test_ink_in_no_field_is_reported_unless_it_is_ignored(grid):
    assert grid(at("MARK", 10, 10) + at("HELP", 10, 310)).status == "ok"
    result = grid(at("MARK", 10, 10) + at("HELP", 10, 200))
    assert (said(result), result.status, [ink.text for ink in result.outside]) == (
        {"name": "MARK"},
        "doubtful",
        ["HELP"],
    )
    assert 'ink in no field, "HELP"' in result.reason
    assert said(grid(at("BATH", 10, 80) + at("SPA", 10, 128))) == {"town": "doubtful"}
    assert "in the ink's own units" in grid(at("MARK", 5000, 5000)).reason


@pytest.mark.parametrize(
    ("strokes", "wanted"),
    [
        ([], {}),
        ([rectangle(560, 10, 590, 40)], {}),
        ([[(570, 20)]], {}),
        ([rectangle(560, 10, 590, 40), *CROSS], {"yes": "x"}),
        ([line((570, 20), (574, 23))], {"yes": "doubtful"}),
        ([line(*((562 + 2 * k, 12 + 26 * (k % 2)) for k in range(14)))], {"yes": "doubtful"}),
    ],
)
def test_ticks(grid, strokes, wanted):
    assert said(grid(strokes)) == wanted


def test_writing_that_runs_into_a_tick_box_puts_both_in_doubt(grid):
    assert said(grid(at("34823", 455, 10))) == {"sum": "doubtful", "yes": "doubtful"}


def test_a_form_may_be_all_ticks(recognizer, form):
    result = recognizer.recognize([TICK, *at("HA", 0, 0)], form=form(GRID[-1]))
    assert (said(result), len(result.outside)) == ({"yes": "x"}, 1)


def test_a_slip_of_the_pen_fills_no_field(grid):
    assert said(grid([[(250, 20)]])) == {}
    assert said(grid([*at("MARK", 10, 10), line((250, 20), (251, 24))])) == {"name": "MARK"}


def test_a_long_bar_strikes_nothing(recognizer):
    font = {**FONT, "H": [STEM, [(0.64, 0), (0.64, 1)], [(-0.15, 0.5), (0.8, 0.5)]]}
    assert recognizer.recognize(at("H WEST", 0, 0, font=font), regex="[A-Z ]+").text == "H WEST"


def test_a_required_field_may_not_be_empty(recognizer, form):
    path = form("a: {box: [0, 0, 9, 9], required: true}", "b: {box: [9, 0, 19, 9]}")
    assert said(recognizer.recognize([], form=path)) == {"a": "doubtful"}


def test_a_drawn_grid_is_no_writing(grid):
    rules = [line((0, y), (520, y)) for y in (0, 50, 70, 120)] + [line((x, 0), (x, 120)) for x in (0, 200, 220, 520)]
    result = grid(rules + at("348", 240, 80))
    assert (said(result), result.status) == ({"code": "348"}, "ok")


@pytest.mark.parametrize(
    ("kind", "height"),
    [("rule", 0.15), ("rule", 0.7), ("rule", 1.4), ("cups", 0.5), ("boxes", 1.4), ("one stroke", 0.5)],
)
def test_a_comb_is_no_writing_with_or_without_a_form(recognizer, form, kind, height):
    strokes = combed("MARKET", 0, 8, kind, height)
    assert recognizer.recognize(strokes).text == "MARKET"
    path = form("a: {box: [-5, -5, 380, 60]}", "b: {box: [-5, 95, 380, 160]}")
    assert said(recognizer.recognize(strokes + combed("", 0, 108, kind, height), form=path)) == {"a": "MARKET"}


@pytest.mark.parametrize("text", ["HHHH", "THE HILL", "10101"])
def test_stems_on_an_underline_are_no_teeth(text):
    strokes = at(text, 0, 0, font={**FONT, "1": [STEM]})
    ink = ink_from_strokes([*strokes, line((-20, 30), (right_of(strokes) + 20, 30))])
    sheet = sheet_of_strokes(ink.points, ink.starts)
    assert find_combs(sheet.paths, sheet.members, sheet.extents(sheet.members, 0.0), sheet.usual) == []


def test_real_struck_and_underlined_words_hold_no_comb(shared):
    for sample in read_ink(shared / "ink" / "dev" / "clutter.jsonl.gz"):
        sheet = sheet_of_strokes(sample.ink.points, sample.ink.starts)
        assert find_combs(sheet.paths, sheet.members, sheet.extents(sheet.members, 0.0), sheet.usual) == [], (
            sample.label
        )


@pytest.mark.parametrize("kind", ["line", "slash", "zigzag"])
@pytest.mark.parametrize("place", [(350, 80), (235, 45)], ids=["beside", "above"])
def test_a_correction_replaces_what_is_struck(grid, recognizer, kind, place):
    strokes = struck("862", 235, 85, kind) + at("348", *place, size=24)
    result = grid(strokes)
    assert (said(result), result.fields["code"].struck) == ({"code": "348"}, ["862"])
    assert [(word.text, word.struck) for word in result.words] == [("348", False), ("862", True)]
    assert recognizer.recognize(strokes, pattern="999").text == "348"


@pytest.mark.parametrize("kind", ["line", "slash", "zigzag"])
@pytest.mark.parametrize("is_above", [False, True])
def test_one_struck_sign_gives_way_to_its_correction_and_is_never_ok(grid, kind, is_above):
    strokes = [*at("4", 235, 15), *struck("3", 270, 15, kind)]
    strokes += at("6", 270, -22) + at("2", 305, 15) if is_above else at("62", 305, 15)
    field = grid(strokes).fields["sum"]
    assert (field.text, field.status, field.struck) == ("462", "doubtful", ["3"])


@pytest.mark.parametrize(("old", "kind"), [("1", "line"), ("4", "line"), ("4", "slash"), ("H", "line"), ("7", "line")])
def test_one_line_strikes_a_sign_of_straight_strokes(grid, old, kind):
    field = grid([*at("5", 230, 15), *struck(old, 268, 15, kind), *at("62", 310, 15)]).fields["sum"]
    assert (field.text, field.status, field.struck) == ("562", "doubtful", [old])


def test_a_known_name_decides_whether_a_letter_is_struck(grid):
    field = grid([*at("M", 10, 15), *struck("H", 52, 15), *at("ARY", 90, 15)]).fields["name"]
    assert (field.text, field.status, field.struck) == ("MARY", "doubtful", ["H"])
    field = grid([*at("JO", 10, 15), *struck("H", 72, 15), *at("N", 106, 15)]).fields["name"]
    assert (field.text, field.struck) == ("JOHN", [])


def test_the_alternatives_to_a_listed_value_are_other_entries(recognizer, form):
    path = form("town: {box: [0, 0, 400, 60], lexicon: [Cows, Cowes]}")
    field = recognizer.recognize(at("COWS", 10, 15), form=path, top=5).fields["town"]
    assert field.text.lower() == "cows"
    assert "cows" not in [other.text.lower() for other in field.alternatives]


def test_a_plus_and_a_letters_own_long_bar_are_no_strikes(recognizer, form):
    path = form("phone: {box: [0, 0, 400, 60], type: phone}", "name: {box: [0, 100, 400, 160], type: name}")
    plus = [line((25, 15), (25, 45)), line((11, 30), (39, 30))]
    barred = [line((15, 115), (15, 145)), line((35, 115), (35, 145)), line((10, 130), (40, 130))]
    fields = recognizer.recognize([*plus, *at("4420 7946", 50, 15), *barred, *at("ALL", 48, 115)], form=path).fields
    assert [(field.text, field.status) for field in fields.values()] == [("+4420 7946", "ok"), ("HALL", "ok")]


def test_a_sign_over_the_line_is_not_passed_as_its_first(grid):
    field = grid([*at("432", 235, 22), *at("6", 262, -14)]).fields["sum"]
    assert (field.status, field.reason) == ("doubtful", "a sign stands over the line, and may be a correction")


@pytest.mark.parametrize(
    ("keys", "first", "second", "text"),
    [
        ("type: name", "MARY ANN", "SMITH", "MARY ANN SMITH"),
        ("regex: '[A-Z]{2}\\d{8}'", "HK4823", "6248", "HK48236248"),
    ],
)
def test_a_typed_field_may_run_over_two_lines(recognizer, form, keys, first, second, text):
    strokes = at(first, 10, 10) + at(second, 10, 60)
    result = recognizer.recognize(strokes, form=form(f"a: {{box: [0, 0, 400, 110], {keys}}}"))
    assert said(result) == {"a": text}
    assert result.letters[-1].box[1] > 50 > result.letters[0].box[3]
    corners = np.reshape([one.box for one in (*result.words, *walk(result.objects))], (-1, 2))
    ink = np.concatenate(strokes)
    assert np.allclose([corners.min(axis=0), corners.max(axis=0)], [ink.min(axis=0), ink.max(axis=0)])


FILLED = [*at("MARY", 10, 10), *at("348", 230, 10), *at("YORK", 10, 80), *at("862", 230, 80), *CROSS]


@pytest.mark.parametrize("shift", [(0, 35), (-30, -30), (40, 30)])
def test_a_page_may_be_shifted_against_its_form(grid, shift):
    result = grid([np.add(stroke, shift) for stroke in FILLED])
    assert (said(result), result.status) == (
        {"name": "MARY", "sum": "348", "town": "YORK", "code": "862", "yes": "x"},
        "ok",
    )
    assert np.allclose(result.fields["yes"].box[:2], np.add((560, 10), shift), atol=10)


@pytest.fixture
def ledger(recognizer, form):
    """Reads twelve numbers in two columns, after a turn and a scale about the middle of their form."""
    corners = [(x, y) for y in range(0, 420, 70) for x in (0, 420)]
    path = form(*(f"f{k}: {{box: [{x}, {y}, {x + 400}, {y + 50}], type: number}}" for k, (x, y) in enumerate(corners)))
    strokes = [stroke for number, (x, y) in zip(NUMBERS, corners, strict=True) for stroke in at(number, x + 20, y + 10)]

    def read(degrees, scale):
        places = [(np.dot(one, (1, 1j)) - (410 + 200j)) * scale * 1j ** (degrees / 90) for one in strokes]
        return recognizer.recognize([np.column_stack([one.real + 410, one.imag + 200]) for one in places], form=path)

    return read


NUMBERS = [str(234_567_892_345 + 35_462_738_462 * k) for k in range(12)]


@pytest.mark.parametrize(("degrees", "scale"), [(7, 1), (-9, 1), (-5, 0.9), (0, 1.14)])
def test_a_page_may_be_a_little_turned_or_scaled(ledger, degrees, scale):
    result = ledger(degrees, scale)
    assert ([field.text for field in result.fields.values()], result.outside) == (NUMBERS, [])
    for field, word in zip(result.fields.values(), result.words, strict=True):
        assert (np.subtract(word.box, field.box) * (1, 1, -1, -1) > -10).all()


@pytest.mark.parametrize(("degrees", "scale"), [(90, 1), (30, 1)])
def test_no_field_is_passed_on_a_page_that_does_not_fit_its_form(ledger, degrees, scale):
    assert {field.status for field in ledger(degrees, scale).fields.values()} <= {"doubtful", "unreadable"}


def test_a_page_that_fits_its_form_in_two_ways_is_in_doubt(recognizer, form):
    path = form(*(f"f{k}: {{box: [0, {70 * k}, 200, {70 * k + 50}]}}" for k in range(5)))
    result = recognizer.recognize([stroke for k in range(3) for stroke in at("348", 10, 45 + 70 * k)], form=path)
    assert {"two ways" in field.reason for field in result.fields.values()} == {True}


def test_a_value_that_is_only_struck_is_not_ok(grid):
    strokes = struck("862", 235, 80)
    assert "struck through" in grid(strokes).fields["code"].reason
    assert said(grid(strokes, struck="keep")) == {"code": "862"}
    assert grid(strokes, struck="drop").fields["code"].text == ""


@pytest.mark.parametrize(
    ("case", "text"), [("half-comb", "KOWALSKI"), ("corrected-field", "500"), ("postcode", "LS10 5OZ")]
)
def test_real_cases(recognizer, shared, case, text):
    [sample] = read_ink(shared / "cases" / "ink" / f"{case}.json")
    assert recognizer.recognize(sample).text == text
