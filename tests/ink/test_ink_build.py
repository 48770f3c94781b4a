import numpy as np
import pytest

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.ink.limits import MAX_POINTS
from hwrec.ink.linking import ink_from_run


@pytest.mark.parametrize(
    "strokes",
    [
        [[[1, 2], [3, 4]], [], [[5, 6]]],
        (((1, 2, 9), (3, 4, None, "x")), (), ((5.0, 6),)),
        [[{"x": 1, "y": 2}, {"X": 3, "Y": 4}], [], [["5", "6"]]],
        [np.array([[1, 2, 0], [3, 4, 0]]), np.zeros((0, 2)), np.array([[5, 6]], dtype=np.float32)],
        [np.asfortranarray([[1, 2], [3, 4]]), [], [np.array([5, 6])]],
        [zip([1, 3], [2, 4], strict=True), [], [(np.int32(5), np.float64(6))]],
    ],
)
def test_every_spelling_gives_the_same_ink(strokes):
    ink = ink_from_strokes(strokes)
    assert ink.points.tolist() == [[1, 2], [3, 4], [5, 6]] and ink.starts.tolist() == [0, 2, 2, 3]
    assert ink.points.dtype == np.float64 and ink.points.flags.c_contiguous and ink.starts.dtype == np.int64


def test_empty_ink_is_ink():
    assert ink_from_strokes([]).points.shape == ink_from_strokes([[]]).points.shape == (0, 2)
    assert ink_from_points([]).starts.tolist() == [0, 0]


def test_the_callers_array_is_not_shared():
    points = np.ones((3, 2))
    assert not np.shares_memory(ink_from_points(points).points, points)


@pytest.mark.parametrize(
    ("point", "cause"),
    [
        ([1, float("nan")], "y is NaN"),
        ([float("inf"), 1], "x is infinite"),
        ([10**400, 1], "x is infinite"),
        ([1e200, 1], "beyond the limit"),
        (["a", 1], 'x is "a", not a number'),
        ([True, 1], "not a number"),
        ([1, None], "y is missing"),
        ([1], r"expected \[x, y\]"),
        ("12", r"expected \[x, y\]"),
    ],
)
def test_a_bad_point_is_named(point, cause):
    with pytest.raises(InkError, match=f"^stroke 2, point 2: .*{cause}"):
        ink_from_strokes([[[0, 0]], [[0, 0], point]])


def test_bad_arrays_are_refused():
    with pytest.raises(InkError, match="point 2: x is NaN"):
        ink_from_strokes([np.array([[0, 0], [np.nan, 0]])])
    with pytest.raises(InkError, match="1,000,000 points"):
        ink_from_points(np.zeros((MAX_POINTS + 1, 2)))
    with pytest.raises(InkError, match="expected a list of strokes"):
        ink_from_strokes(None)


BAR_AND_POST = np.array([(x, 0) for x in range(20)] + [(10, y) for y in range(20)], dtype=float)


@pytest.mark.parametrize("scale", [0.001, 1, 1000])
def test_a_run_is_cut_where_the_pen_jumps(scale):
    ink = ink_from_run(BAR_AND_POST * scale)
    assert ink.starts.tolist() == [0, 20, 40] and not ink.is_cloud


def test_a_resting_or_hurrying_pen_is_not_lifted():
    hurried = [(x**2, 0) for x in range(15) for _ in range(3)]
    assert ink_from_run(hurried).starts.tolist() == [0, 45]


def test_a_run_in_random_order_is_a_cloud():
    assert ink_from_run(np.random.default_rng(1).permutation(BAR_AND_POST)).is_cloud


def test_a_lone_dot_in_a_run_is_its_own_stroke():
    assert ink_from_run(np.insert(BAR_AND_POST, 20, [10, -15], axis=0)).starts.tolist() == [0, 20, 21, 41]
