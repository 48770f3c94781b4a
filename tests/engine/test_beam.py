"""The beam's pruning and merging, against trying every chain of letters and every way to space it."""

from itertools import product

import pytest
from writing import write

from hwrec.ink.build import ink_from_strokes
from hwrec.language.pattern import automaton_of
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader


def chains(covers, taken=0, start=0):
    """Every set of letters with disjoint covers, in the order of their first pieces."""
    yield []
    for k in range(start, len(covers)):
        if not covers[k] & taken:
            yield from ([k, *rest] for rest in chains(covers, taken | covers[k], k + 1))


@pytest.mark.parametrize(("text", "gap"), [("OIL", 0.3), ("SO 5", 0.2), ("LIZ", -0.1), ("7.0", 0.5), ("VC U", 0.1)])
def test_the_best_reading_is_the_best_of_all(default, text, gap):
    reader = RowReader(default.model, default.options)
    (row,) = read_page(ink_from_strokes(write(text, gap=gap, jitter=0.04)), reader).rows
    letters, space = row.chart.letters, len(default.symbols)
    letters = letters[(-letters["saving"]).argsort()[:14]]
    letters = letters[letters["first"].argsort()]

    def best(some, automaton):
        return reader.strings.compose(some, row.chart.pieces, automaton, row.usual, 24).savings[:1].tolist()

    def forced(chain, spaces):
        """With these letters alone and one text allowed, the beam has nothing to choose, and only adds up."""
        places = [
            place for k, gap in zip(chain, spaces, strict=True) for place in [space] * gap + [letters["symbol"][k]]
        ]
        automaton = automaton_of([[frozenset([int(place)]) for place in places]], space)
        return best(letters[chain], automaton._replace(following=spaces_anywhere(automaton.following)))

    savings = [
        saving
        for chain in filter(None, chains([mask << first for mask, first in letters[["mask", "first"]].tolist()]))
        for spaces in product((0, 1), repeat=len(chain) - 1)
        for saving in forced(chain, (0, *spaces))
    ]
    assert len(savings) > 20
    assert best(letters, reader.strings.free) == pytest.approx([max(savings)])


def spaces_anywhere(following):
    """Where a space is barred, leads it to a dead end instead, so that every gap is still priced."""
    following = following[[*range(len(following)), -1]]
    following[-1] = -1
    following[following[:, -1] < 0, -1] = len(following) - 1
    return following
