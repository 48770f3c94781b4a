import pytest

from hwrec import read_ink
from hwrec.ink.reading import Failure, read_source

STROKES = [
    [[20.5 - 2 * step, 1 + step % 2] for step in range(10)],
    [[12 + step % 2, 2.25 + 2 * step] for step in range(10)],
    [[3 + 2 * step, 22 - step % 2] for step in range(10)],
]


def table(header, row, between=""):
    """The strokes as rows. `row` may name x, y, n (the row), stroke, first and last."""
    blocks = [
        "".join(
            row.format(x=x, y=y, n=10 * stroke + step, stroke=stroke, first=int(step == 0), last=int(step == 9)) + "\n"
            for step, (x, y) in enumerate(points)
        )
        for stroke, points in enumerate(STROKES)
    ]
    return header + between.join(blocks)


CLEAN = table("x,y,stroke\n", "{x},{y},{stroke}")
EVENTS = table("x,y,event\n", "{x},{y},{first}{last}", "7,7,00\n")
SPELLINGS = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": table("x,y,stroke\n", '"{x}","{y}",{stroke}').replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "title": "Tablet export, 3 May\nx and y in mm\n\n" + CLEAN,
    "units row": table("x,y,stroke\nmm,mm,-\n", "{x},{y},{stroke}"),
    "pandas": table(",Pos X (mm),Pos Y (mm),t,stroke_nr\n", "{n},{x},{y},{n},{stroke}.0"),
    "y first": table("Stroke ID,Y,X\n", "s{stroke}, {y}, {x}"),
    "id numbers strokes": table("id,x,y\n", "{stroke},{x},{y}"),
    "sample numbers rows": table("sample,x,y,stroke\n", "{n},{x},{y},{stroke}"),
    "no header": table("", "{x},{y},{stroke}"),
    "no header, stroke first": table("", "{stroke},{x},{y}"),
    "no header, time first": table("", "{n},{x},{y},{stroke}"),
    "no header, pen state": table("", "{x},{y},1", "7,7,0\n"),
    "no header, last points": table("", "{x} {y} {last}"),
    "pen state": table("x,y,pen_down\n", "{x},{y},TRUE", "7,7,FALSE\n8,8,FALSE\n"),
    "pen words": table("x,y,pen\n", "{x},{y},down", "7,7,up\n"),
    "pen up": table("x,y,pen_up\n", "{x},{y},0", "7,7,1\n8,8,1\n"),
    "last points": table("x,y,pen_up\n", "{x},{y},{last}"),
    "first points": table("x,y,new_stroke\n", "{x},{y},{first}"),
    "events": EVENTS.replace(",10\n", ",pointerdown\n").replace(",01\n", ",pointerup\n").replace(",00\n", ",move\n"),
    "pressure": table("x,y,pressure\n", "{x},{y},0.4", "7,7,0\n"),
    "hover has no number": table("x,y,stroke\n", "{x},{y},{stroke}", "7,7,-1\n7,7,\n"),
    "blank rows": table("x,y\n", "{x},{y}", "\n"),
    "empty cells": table("x,y,t\n", "{x},{y},{n}", ",,\n"),
    "plain lines": table("# x y\n", "  {x}   {y}", "\n\n"),
    "double spaced": table("", "{x} {y}\n", "\n"),
    "jumps alone": table("", "{x} {y}"),
    "constant pen": table("x,y,pen\n", "{x},{y},1"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_strokes(strokes_in, spelling):
    assert strokes_in("a.csv", SPELLINGS[spelling]) == STROKES


def test_y_is_left_as_given_and_marked_unknown(saved):
    assert not read_ink(saved("a.csv", CLEAN))[0].y_is_known


def test_a_declared_stroke_is_not_cut_at_a_jump(strokes_in):
    assert len(strokes_in("a.csv", table("x,y,stroke\n", "{x},{y},0"))) == 1


def test_thousands_beside_a_decimal_mark(strokes_in):
    assert strokes_in("a.csv", "x;y;stroke\n1.035,5;1\xa0200;0\n998,5;999;0\n") == [[[1035.5, 1200], [998.5, 999]]]


def test_samples_and_their_labels(saved):
    rows = "a,L,0,0,0\na,L,0,0,9\nb,I,0,oops,0\nb,I,0,5,9\nc,I,0,5,0\nc,I,0,5,9\n"
    first, second, third = read_source(saved("a.csv", "id,label,stroke,x,y\n" + rows))
    assert [(first.id, first.label), (third.id, third.label)] == [("a", "L"), ("c", "I")]
    assert isinstance(second, Failure) and second.id == "b" and "row 4" in second.message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('x,y\n1,2\n3,"12,5,3"\n', ', row 3: y is "12,5,3", not a number'),
        ("x,y\n1,nan\n", ", row 2: y is NaN"),
        ("x,y\n1,2\n3\n", ", row 3: y is missing"),
        ("1,2\n3,4\nfive,6\n", ', row 3: x is "five"'),
        ("x,y\n1,5,2,5\n", "semicolons"),
        ('x,y\n998,1\n"1,002",2\n', "thousands"),
        ("x,y,pen\n1,2,down\n1,3,sideways\n", 'row 3: the pen\'s state is "sideways"'),
        ("0,0,5\n1,1,3\n2,2,4\n", "--from xy"),
        ("name,age\nAda,36\n", "expected rows of x and y"),
        (CLEAN.encode("utf-16"), "UTF-8"),
    ],
)
def test_refusals_name_the_row_and_the_cause(refusal, content, message):
    assert message in refusal("a.csv", content)


@pytest.mark.parametrize(
    ("format", "strokes"),
    [
        ("xy", [[[0, 0], [1, 1], [2, 2]]]),
        ("xy-stroke", [[[0, 0]], [[1, 1]], [[2, 2]]]),
        ("xy-pen", [[[0, 0]], [[2, 2]]]),
        ("stroke-xy", [[[0, 1]], [[1, 0]], [[2, 1]]]),
    ],
)
def test_from_states_the_columns(strokes_in, format, strokes):
    assert strokes_in("a.txt", "0 0 1\n1 1 0\n2 2 1\n", format) == strokes
