import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lattices import covered, indices, nodes, read, read_table
from pytest import approx

from hwrec import read_ink
from hwrec.bindings.lattice.scene import MAX_PRIMITIVES
from hwrec.errors import InkError
from hwrec.grammar.loading import load_grammar
from hwrec.reading.lattice import LatticeReader, is_lattice
from hwrec.reading.options import Options

LOOP = [(x, 5) for x in range(10)] + [(9, y) for y in range(1, 5)] + [(x, 1) for x in range(5, 9)]
LOOP += [(5, y) for y in range(2, 10) if y != 5]


@pytest.mark.parametrize(
    ("grammar", "file", "labels"),
    [
        ("laplace", "constantinople.json", ["CONSTANTINOPLE"]),
        ("laplace", "anagram.json", list("IPCTNEOLNOSANT")),
        ("binary-image", "loop.pbm", ["c", "p", "hl", "vl"]),
        ("lines", "lines.json", ["point", "line", "line", "line", "point", "linelet", "point"]),
    ],
)
def test_the_examples(examples, grammar, file, labels):
    (sample,) = read_ink(examples / file)
    result = LatticeReader(load_grammar(grammar)).read(sample.ink, Options())
    assert [node.label for node in result.objects] == labels
    assert result.status == "ok"


def test_handwriting_is_no_lattice():
    assert is_lattice(load_grammar("lines"))
    assert not is_lattice(load_grammar("writing"))


def test_words_on_the_table_compete_and_need_neighbouring_places():
    result = read_table("Paris XLONDONY ROM E CAIROME")
    assert result.text == "PARIS X LONDON Y R O M E CAIRO M E"
    assert "".join(letter.label for letter in result.letters) == "".join(word.text for word in result.words)
    assert result.unexplained == []


@pytest.mark.parametrize("turn", [lambda x, y: (x, y), lambda x, y: (y, x), lambda x, y: (15 - x, 15 - y)])
def test_a_curve_that_crosses_itself_is_one_object(turn):
    (curve,) = read("binary-image", [turn(*point) for point in LOOP], grid=(16, 16), depth="all").objects
    assert sorted(covered(curve)) == list(range(len(LOOP)))
    assert sum(node.binding.get("move") == "over" for node in nodes([curve])) == 1


def test_crossing_lines_stay_whole():
    grid = [point for k in (40, 90) for i in range(10, 130, 5) for point in ((i, k + 1), (k + 2, i))]
    result = read("lines", grid)
    assert result.text == "line line line line"
    assert all(max(x1 - x0, y1 - y0) == 115 for x0, y0, x1, y1 in (node.box for node in result.objects))


@pytest.mark.parametrize(("third", "text"), [((114, 102), "line"), ((115, 102), "linelet"), ((114, 103), "linelet")])
def test_a_line_grows_only_within_the_rectangle(third, text):
    assert read("lines", [(100, 100), (106, 100), third]).text == text


def test_without_its_rules_a_label_is_not_found(tmp_path):
    path = tmp_path / "linelets.yaml"
    path.write_text("include: [lines]\nwithout: [line]")
    assert set(read(path, [(x, 0) for x in range(0, 40, 5)]).text.split()) == {"linelet"}


@pytest.mark.parametrize("grammar", ["lines", "binary-image"])
@given(points=st.lists(st.tuples(st.integers(0, 9), st.integers(0, 5)), max_size=20))
def test_every_point_and_bit_is_counted_once_in_any_order(grammar, points):
    folded = read(grammar, points, grid=(64, 64))
    unfolded = read(grammar, random.Random(0).sample(points, len(points)), grid=(64, 64), depth="all")
    everything = list(range(len(points)))
    for result in (folded, unfolded):
        assert sorted(index for tree in result.objects for index in covered(tree)) == everything
        ranges = result.unexplained + [span for letter in result.letters for span in letter.points]
        assert sorted(indices(ranges)) == everything
    assert folded.text == unfolded.text
    assert folded.bits_saved == approx(sum(node.energy for node in nodes(unfolded.objects)))
    assert folded.bits + folded.bits_saved == approx(len(set(points)) * read(grammar, [(0, 0)], grid=(64, 64)).bits)


@pytest.mark.parametrize("grammar", ["lines", "binary-image", "laplace"])
def test_an_empty_scene_is_blank(grammar):
    result = read(grammar, [])
    assert (result.text, result.status, result.bits, result.objects) == ("", "blank", 0, [])


def test_scenes_that_cannot_be_read_say_why():
    with pytest.raises(InkError, match="at most 1,000"):
        read("lines", [(x, 0) for x in range(MAX_PRIMITIVES + 1)])
    with pytest.raises(InkError, match="Scale the ink"):
        read("lines", [(0, 0), (1e300, 0)])
    with pytest.raises(InkError, match="reads a table"):
        read("laplace", [(0, 0)])
    with pytest.raises(InkError, match='has "3"'):
        read_table("R3")
