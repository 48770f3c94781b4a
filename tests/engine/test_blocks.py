"""Paragraphs, lists, tables, columns and labels; and the drawings that compete with them."""

from itertools import islice

import numpy as np
import pytest
from made_pages import arrow, cells, chart, columns, drawn, everything, hatching, ring, square, tick_list
from scenery import turned
from writing import oval, write

from hwrec import read_ink
from hwrec.engine.nodes import walk
from hwrec.ink.build import ink_from_points

COLUMNS = ["THE FIRST ONE\nIS READ DOWN\nTO ITS END", "AND THEN THE\nNEXT IS READ\nIN TURN"]
TABLE = [["ITEM", "SHOP", "COST"], ["MILK", "", "250"], ["BREAD", "BAKER", "375"]]


def kinds(result):
    return [block.kind for block in result.blocks]


def labels(result):
    return {node.label for node in walk(result.objects)}


@pytest.mark.parametrize("drop", [0, 95, 280])
def test_columns_are_read_one_after_the_other(alphanumeric, drop):
    heading = write("A HEADING THAT RUNS RIGHT ACROSS", origin=(0, -250))
    result = alphanumeric.recognize([*heading, *columns(drop=drop), *write("FOOT", origin=(0, 1400))])
    found = [(block.text, block.column) for block in result.blocks]
    assert found[1:] == [(COLUMNS[0], 0), (COLUMNS[1], 1), ("FOOT", None)]
    assert result.text == "\n".join(text for text, _ in found)


def test_a_table_is_read_row_by_row_and_a_row_is_a_line(alphanumeric):
    result = alphanumeric.recognize(cells(TABLE), top=2)
    assert [block.rows for block in result.blocks] == [TABLE]
    assert result.text == "ITEM SHOP COST\nMILK 250\nBREAD BAKER 375"
    assert [word.line for word in result.words] == [0, 0, 0, 1, 1, 2, 2, 2]
    assert result.alternatives[0].text.count("\n") == 2


def test_rulings_make_a_table_of_prose_and_gather_its_lines(alphanumeric):
    rows = [["WE MEET\nAT NOON", "IN THE HALL"], ["WE EAT", "AT THE INN\nOR HOME"], ["WE REST", "IN THE PARK"]]
    rulings = [drawn((-70, y), (2100, y)) for y in range(-80, 1300, 450)]
    rulings += [drawn((x, -80), (x, 1270)) for x in (-70, 880, 2100)]
    (table,) = alphanumeric.recognize(cells(rows, width=950, leading=450) + rulings).blocks
    assert table.rows == [[cell.replace("\n", " ") for cell in row] for row in rows]


def test_the_many_rulings_of_a_wide_table_are_no_hatching(alphanumeric):
    rows = [["BREAD", "SUGAR", "CORN", "RICE"]] * 6
    rulings = [drawn((-70, y), (3600, y)) for y in range(-65, 1400, 230)]
    assert [block.rows for block in alphanumeric.recognize(cells(rows) + rulings).blocks] == [rows]


@pytest.mark.parametrize("degrees", [-6, 3])
def test_a_table_on_a_gently_sloping_page_keeps_its_rows(alphanumeric, degrees):
    assert [block.rows for block in alphanumeric.recognize(turned(cells(TABLE, width=1500), degrees)).blocks] == [TABLE]


def aligned(rows, share, edges, leading=230):
    """Each cell has so much of its width to the left of its column's edge."""
    strokes = []
    for row, texts in enumerate(rows):
        for edge, text in zip(edges, texts, strict=True):
            own = write(text, origin=(edge, row * leading))
            strokes += [np.subtract(stroke, (share * np.ptp(np.concatenate(own)[:, 0]), 0)) for stroke in own]
    return strokes


@pytest.mark.parametrize("share", [0.5, 1])
def test_cells_may_be_centred_or_flush_right(alphanumeric, share):
    rows = [["TEA", "CHERRIES", "RYE"], ["BANANAS", "FIG", "PEACHES"], ["JAM", "BREAD", "NUT"]]
    assert [block.rows for block in alphanumeric.recognize(aligned(rows, share, (0, 900, 1800))).blocks] == [rows]


def test_cells_between_two_rulings_are_a_row_though_they_are_not_level(alphanumeric):
    rows = [["BREAD", "SUGAR"], ["CORN", "RICE"], ["MILK", "BEANS"]]
    places = [(0, 0), (900, 0), (0, 330), (900, 450), (0, 660), (900, 660)]
    strokes = [one for text, at in zip(np.ravel(rows), places, strict=True) for one in write(text, origin=at)]
    rulings = [drawn((-90, y), (1700, y)) for y in range(-55, 1000, 330)]
    assert [block.rows for block in alphanumeric.recognize(strokes + rulings).blocks] == [rows]


def test_a_ruled_table_keeps_its_rows_of_one_cell(alphanumeric):
    rows = [["ITEM", "COST"], ["MILK", "250"], ["BREAD", ""], ["SUGAR", ""], ["RICE", ""]]
    grid = [drawn((-90, y), (1700, y)) for y in range(-65, 1100, 230)]
    grid += [drawn((x, -65), (x, 1085)) for x in (-90, 800, 1700)]
    result = alphanumeric.recognize(cells(rows) + grid + write("TOTAL", origin=(0, 1180)))
    assert [block.rows or block.text for block in result.blocks] == [rows, "TOTAL"]


def test_a_table_takes_in_no_lines_across_a_blank_one(alphanumeric):
    left, right = "WE GO BY THE SEA", "AND WE EAT\nAT THE INN\nBY THE BAY"
    strokes = write(left) + write(right, origin=(1900, 0))
    rows = [["MILK", "250"], ["BREAD", "375"], ["RICE", "42"]]
    result = alphanumeric.recognize(strokes + cells(rows, y=850, width=1900))
    assert [block.rows or block.text for block in result.blocks] == [f"{left} {right}", rows]


def test_a_ruled_table_ends_with_its_grid(alphanumeric):
    rows = [["ITEM", "COST"], ["MILK", "250"], ["BREAD", "375"]]
    grid = [drawn((-90, y), (2900, y)) for y in range(-100, 900, 300)]
    grid += [drawn((x, -100), (x, 800)) for x in (-90, 1600, 2900)]
    result = alphanumeric.recognize(cells(rows, width=1700, leading=300) + grid + columns(y=1050))
    assert [block.rows or block.text for block in result.blocks] == [rows, *COLUMNS]


def test_a_last_line_of_another_size_stays_in_its_column(alphanumeric):
    result = alphanumeric.recognize(columns() + write("IN SMALL LETTERS", origin=(0, 620), size=38))
    assert result.text.splitlines()[2:5] == ["TO ITS END", "IN SMALL LETTERS", "AND THEN THE"]


@pytest.fixture
def joined_table(dev):
    """Four joined words in two rows, 600 by 300 apart."""

    def lay_out(first):
        strokes, labels = [], []
        for k, sample in enumerate(islice(dev("words-joined"), first, first + 4)):
            points = sample.ink.points
            scale = min(450 / np.ptp(points[:, 0]), 130 / np.ptp(points[:, 1]))
            own = (points - (points[:, 0].min(), np.median(points[:, 1]))) * scale + (k % 2 * 600, k // 2 * 300)
            strokes, labels = strokes + np.split(own, sample.ink.starts[1:-1]), [*labels, sample.label.lower()]
        return strokes, labels

    return lay_out


@pytest.mark.parametrize("first", range(700, 1500, 200))
@pytest.mark.parametrize("edges", [[1], [0, 1, 2]], ids=["cross", "grid"])
def test_a_few_joined_words_in_a_grid_are_a_table(default, joined_table, first, edges):
    strokes, labels = joined_table(first)
    strokes += [drawn((600 * k - 70, -150), (600 * k - 70, 450)) for k in edges]
    strokes += [drawn((-70, 300 * k - 150), (1130, 300 * k - 150)) for k in edges]
    (table,) = default.recognize(strokes).blocks
    assert np.shape(table.rows) == (2, 2)
    assert sum(cell.lower() == label for cell, label in zip(np.ravel(table.rows), labels, strict=True)) > 1


def test_three_columns_of_prose_are_no_table(alphanumeric):
    texts = [
        "WE GO BY\nTHE OLD ROAD\nTO THE SEA",
        "AND WE EAT\nAT THE INN\nBY THE BAY",
        "IF IT IS\nNOT TOO HOT\nFOR US ALL",
    ]
    assert [block.text for block in alphanumeric.recognize(cells([texts], width=1500)).blocks] == texts


def test_words_that_are_read_as_one_still_make_prose(default):
    texts = ["ZXQV KJW\nQJX VZK\nXKQ JWZ", "WQZ XJV\nKZX QVJ\nJQK ZWX"]
    joined = [text.replace(" ", "") for text in texts]
    result = default.recognize(cells([texts], width=1100), lexicon=" ".join(joined).split())
    assert [block.text.replace(" ", "") for block in result.blocks] == joined


def test_words_of_one_height_are_a_line_wherever_their_cores_are(default, dev):
    samples, strokes = list(dev("words-joined")), []
    writer = next(sample.writer for sample in samples if sample.label == "canters")
    inks = {sample.label: sample.ink for sample in samples if sample.writer == writer}
    for label, x, y in [("hump", 0, 0), ("canters", 0, 260), ("gamp", 645, 260), ("laggs", 0, 520)]:
        points = inks[label].points
        strokes += np.split(
            (points - points.min(axis=0)) * 100 / np.ptp(points[:, 1]) + (x, y), inks[label].starts[1:-1]
        )
    assert [word.line for word in default.recognize(strokes).words] == [0, 1, 1, 2]


def test_columns_that_are_level_only_at_their_ends_are_no_table(alphanumeric):
    left = zip(["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX"], range(0, 1200, 200), strict=True)
    right = zip(["RED", "GREEN", "BLUE", "GREY", "BLACK", "PINK"], range(-140, 1100, 230), strict=True)
    strokes = [
        one for x, column in ((0, left), (1500, right)) for text, y in column for one in write(text, origin=(x, y))
    ]
    assert alphanumeric.recognize(strokes).text.split()[3:8] == ["FOUR", "FIVE", "SIX", "RED", "GREEN"]


def test_a_word_that_strays_from_its_column_makes_no_table(alphanumeric):
    left = write("WE GO BY THE OLD ROAD\nTO THE SEA") + write("NOW", origin=(3000, 0))
    right = write("AND WE EAT\nAT THE INN", origin=(4200, 0))
    assert "table" not in kinds(alphanumeric.recognize(left + right))


def test_an_underlined_heading_is_a_block_of_its_own(alphanumeric):
    strokes = [*write("NOTES"), drawn((-10, 125), (460, 130)), *write("ONE AND TWO\nAND THREE", origin=(0, 230))]
    assert [block.text for block in alphanumeric.recognize(strokes).blocks] == ["NOTES", "ONE AND TWO\nAND THREE"]


def test_a_wider_leading_begins_a_paragraph(alphanumeric):
    result = alphanumeric.recognize(write("ONE AND\nTWO AND\nTHREE") + write("FOUR AND\nFIVE", origin=(0, 720)))
    assert [block.text for block in result.blocks] == ["ONE AND\nTWO AND\nTHREE", "FOUR AND\nFIVE"]
    assert [result.words[k].text for k in result.blocks[1].words] == ["FOUR", "AND", "FIVE"]


def test_tick_boxes_give_no_text_and_say_whether_they_are_ticked(alphanumeric, default):
    for recognizer in (alphanumeric, default):
        result = recognizer.recognize(tick_list())
        assert (result.text, result.status) == ("MILK\nFRESH BREAD\nTEA", "ok")
        assert [item.marker for item in result.blocks[0].items] == ["open", "ticked", "open"]


def test_one_line_may_have_a_tick_box_but_a_round_letter_is_none(alphanumeric):
    assert alphanumeric.recognize([square(0, 10), *write("MILK", origin=(190, 0))]).text == "MILK"
    assert alphanumeric.recognize(write("D MAJOR\nD MINOR")).text == "D MAJOR\nD MINOR"


@pytest.mark.parametrize("radius", [4, 20])
def test_bullets_nest_and_an_item_may_run_on(alphanumeric, radius):
    lines = [("FRUIT", 0, True), ("RIPE PEARS", 250, True), ("IF CHEAP", 250, False), ("BREAD", 0, True)]
    strokes = [stroke for k, (text, x, _) in enumerate(lines) for stroke in write(text, origin=(x + 130, 190 * k))]
    strokes += [ring(x + 20, 190 * k + 50, radius) for k, (_, x, is_led) in enumerate(lines) if is_led]
    (found,) = alphanumeric.recognize(strokes).blocks
    assert [(item.text, item.level) for item in found.items] == [
        ("FRUIT", 0),
        ("RIPE PEARS\nIF CHEAP", 1),
        ("BREAD", 0),
    ]


def test_a_tick_box_may_be_open_at_its_corners(alphanumeric):
    boxes = [
        drawn(*side)
        for y in (10, 200)
        for side in ([(0, y), (0, y + 90)], [(6, y), (90, y), (90, y + 90), (6, y + 90)])
    ]
    (found,) = alphanumeric.recognize(boxes + write("MILK\nBREAD", origin=(190, 0))).blocks
    assert [(item.marker, item.text) for item in found.items] == [("open", "MILK"), ("open", "BREAD")]


@pytest.mark.parametrize("marker", [lambda y: ring(20, y, 6), lambda y: drawn((0, y), (55, y))], ids=["spot", "dash"])
def test_a_bullet_that_stands_low_is_known_by_the_others(alphanumeric, marker):
    (found,) = alphanumeric.recognize(
        [*map(marker, (50, 288, 430)), *write("MILK\nBREAD\nTEA", origin=(150, 0))]
    ).blocks
    assert [(item.marker, item.text) for item in found.items] == [("bullet", text) for text in ("MILK", "BREAD", "TEA")]


def test_a_number_that_lacks_its_point_still_leads_its_item(alphanumeric):
    (found,) = alphanumeric.recognize(write("2. WASH\n3 DRY\n4. STACK")).blocks
    assert [(item.leader, item.text) for item in found.items] == [("2.", "WASH"), ("3", "DRY"), ("4.", "STACK")]


@pytest.mark.parametrize("leaders", ["1 2 3. 4.", "1. 2. 3 4"])
@pytest.mark.parametrize("indent", [170, 400])
def test_several_numbers_may_lack_their_points(alphanumeric, leaders, indent):
    strokes = write(leaders.replace(" ", "\n")) + write("WASH\nDRY\nSTACK\nREST", origin=(indent, 0))
    (found,) = alphanumeric.recognize(strokes).blocks
    assert [item.leader for item in found.items] == leaders.split()


def test_an_item_may_be_of_another_size(alphanumeric):
    strokes = [square(0, y + 25, 70, 70) for y in (0, 190, 380)] + write("MILK\n\nTEA", origin=(190, 0))
    (found,) = alphanumeric.recognize(strokes + write("BROWN BREAD", origin=(190, 240), size=42)).blocks
    assert [item.text for item in found.items] == ["MILK", "BROWN BREAD", "TEA"]


def test_a_ring_far_from_any_list_is_no_bullet(alphanumeric):
    bullets = [ring(20, y, 20) for y in (50, 240)] + write("MILK\nTEA", origin=(150, 0))
    far = [ring(2020, 850, 30), *write("DEAR ME", origin=(2150, 800))]
    assert kinds(alphanumeric.recognize(bullets + far)).count("list") == 1


@pytest.mark.parametrize("indent", [170, 400])
def test_numbers_lead_items_and_stay_in_the_text(alphanumeric, indent):
    result = alphanumeric.recognize(write("2.\n3.\n4.") + write("WASH UP\nDRY\nPUT AWAY", origin=(indent, 0)))
    assert result.text == "2. WASH UP\n3. DRY\n4. PUT AWAY"
    assert [(item.leader, item.text) for item in result.blocks[0].items][1] == ("3.", "DRY")


def test_a_signed_or_decimal_number_leads_no_item(alphanumeric):
    assert kinds(alphanumeric.recognize(write("3.5 MILES\n-8 DEGREES"))) == ["paragraph"]


def test_labels_are_read_and_their_frames_and_arrows_are_objects(default):
    result = default.recognize(chart())
    assert [(block.kind, block.text) for block in result.blocks] == [("label", "START"), ("label", "END")]
    assert {"drawn-frame", "drawn-arrow", "diagram-label"} <= labels(result)


@pytest.mark.parametrize("first", [0, 6])
def test_each_ring_of_a_chart_is_one_object_and_holds_a_label(default, dev, first):
    strokes = []
    for k, sample in enumerate(islice(dev("words-joined"), first, first + 3)):
        points = sample.ink.points
        scale, middle = 400 / np.ptp(points[:, 0]), (points.min(axis=0) + points.max(axis=0)) / 2
        strokes += [(stroke - middle) * scale + (1000 * k, 0) for stroke in np.split(points, sample.ink.starts[1:-1])]
        strokes += [drawn(*oval(1000 * k, 0, 330, 200, 0, 365)), *(arrow(1000 * k - 650, 0, 300) if k else [])]
    result = default.recognize(strokes)
    assert kinds(result) == ["label"] * 3
    assert [node.label for node in walk(result.objects)].count("drawn-frame") == 3


@pytest.mark.parametrize("degrees", [-90, -45, 90])
def test_a_label_may_run_another_way_than_its_page(alphanumeric, degrees):
    label = np.concatenate(strokes := turned(write("BRIGHT WINDOW", size=70), degrees)).min(axis=0)
    page = write("THE PLAN OF THE HOUSE\nHAS FOUR LARGE ROOMS\nAND A SMALL GARDEN")
    result = alphanumeric.recognize(page + [stroke - label + (300, 900) for stroke in strokes])
    assert result.blocks[-1].text == "BRIGHT WINDOW"


@pytest.mark.parametrize("degrees", [-45, 45])
@pytest.mark.parametrize("text", ["HAVE WAITING", "KNOWLEDGE QUESTION", "KEEP THE STATION"])
def test_a_sloping_label_is_not_parted_where_a_few_letters_read_well_level(default, text, degrees):
    label = np.concatenate(strokes := turned(write(text), degrees)).min(axis=0)
    page = write("THE PLAN OF THE HOUSE\nHAS FOUR LARGE ROOMS\nAND A SMALL GARDEN")
    assert default.recognize(page + [stroke - label + (300, 900) for stroke in strokes]).blocks[-1].text == text


DRAWINGS = {
    "hatching": hatching(0, 400),
    "drawn-arrow": arrow(0, 500, 150),
    "drawn-frame": [drawn((0, 600), (300, 350), (600, 600)), drawn((0, 600), (300, 850), (600, 600))],
    "long-line": [drawn((0, 300), (700, 900))],
}


@pytest.mark.parametrize("label", DRAWINGS)
def test_a_drawing_gives_no_text(default, label):
    result = default.recognize(write("SEE BELOW") + DRAWINGS[label])
    assert (result.text, label in labels(result)) == ("SEE BELOW", True)


def test_a_grid_or_hatching_that_is_all_the_ink_gives_no_text(default):
    grid = [drawn(*np.array([(x, 0), (x, 900)])[:, ::way]) for x in range(0, 901, 300) for way in (1, -1)]
    upright = [drawn((x, 0), (x + 10, 400)) for x in range(0, 800, 45)]
    assert [default.recognize(strokes).text for strokes in (grid, upright)] == ["", ""]
    assert default.recognize(write("TILE")).text == "TILE"


def test_the_rays_of_a_ring_give_no_text(default):
    rays = [turned([drawn((250, 0), (400, 0))], degrees)[0] for degrees in range(0, 360, 36)]
    sun = [np.add(stroke, (600, 900)) for stroke in [ring(0, 0, 200), *rays]]
    assert default.recognize(write("A FINE DAY\nFOR A WALK") + sun).text == "A FINE DAY\nFOR A WALK"


def test_without_its_rule_a_drawing_is_read_as_letters(built_on):
    recognizer = built_on("include: [capitals]\nwithout: [open-tick-box]")
    assert len(recognizer.recognize([square(0, 10), *write("MILK", origin=(190, 0))]).letters) == 5


def test_a_label_of_ones_own_hides_that_of_a_page(built_on):
    table = "{name: top, binding: layout, parts: {top: {is: L-junction, at: [[0, 1], [0, 0], [2, 0]]}}}"
    recognizer = built_on(f"include: [capitals]\nrules: {{table: [{table}]}}")
    assert recognizer.recognize(write("GOOD\nMORNING")).text == "GOOD\nMORNING"


def test_a_whole_page_is_read_alike_in_any_order_and_direction(alphanumeric):
    strokes = everything()
    result = alphanumeric.recognize(strokes)
    assert kinds(result) == ["paragraph", "paragraph", "table", "list", "list", "label", "label"]
    assert {"page", "columns", "table", "list", "ticked-box", "hatching"} <= labels(result)
    leaves = [span for node in walk(result.objects) for span in node.points or ()]
    assert sum(last - first + 1 for _, first, last in leaves) == sum(map(len, strokes))
    shuffled = [np.multiply(strokes[k][::-1], 0.37) + 5 for k in np.random.default_rng(0).permutation(len(strokes))]
    assert alphanumeric.recognize(turned(shuffled, 90)).text == result.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cases/ink/check-boxes.json", "MILK\nBREAD"),
        ("cases/ink/number-grid.json", "5 6 7 8\n15 16 17 18"),
    ],
)
def test_real_lists_and_grids(default, shared, name, text):
    (sample,) = read_ink(shared / name)
    assert default.recognize(sample).text == text


def test_a_real_row_of_spaced_digits_is_cut_like_the_rows_under_it(default, shared):
    (sample,) = read_ink(shared / "notebooks" / "count.json")
    assert len(default.recognize(sample).text.splitlines()[0].split()) >= 9


def test_a_real_flow_chart_gives_its_labels_alone(default, shared):
    (sample,) = read_ink(shared / "notebooks" / "diagram.json")
    result = default.recognize(sample)
    assert kinds(result) == ["label"] * 7
    assert len({"start", "valid", "yes", "no", "end", "display"}.intersection(result.text.lower().split())) > 4
    heights = [word.box[3] - word.box[1] for word in result.words]
    assert max(heights) < 2 * np.median(heights)  # none takes in a part of its frame


def test_the_example_notebook_has_a_list_a_table_and_a_chart(default, examples):
    pages = [default.recognize(sample) for sample in read_ink(examples / "notebook.xopp")]
    assert [kinds(page) for page in pages] == [["paragraph", "paragraph", "list", "table"], ["label", "label"]]
    assert [len(page.words) for page in pages] == [27, 2]


def test_a_coarse_cloud_of_a_dense_page_keeps_its_rows(capitals):
    lines = [write("WE MEAN NEW MEN", origin=(0, 145 * row), seed=row) for row in range(8)]
    points = np.concatenate([stroke[::4] for line in lines for stroke in line])
    assert capitals.recognize(ink_from_points(points)).text.count("\n") == 7
