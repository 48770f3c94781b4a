from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest
from exact import best_saving, greedy_gaps
from hypothesis import given
from hypothesis import strategies as st
from writing import write

from hwrec import Recognizer
from hwrec.engine.selection import select
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader


class Item(NamedTuple):
    cover: int
    saving: float
    ink: float


def test_restarting_escapes_a_greedy_trap():
    trap, left, right = Item(0b0110, 10, 2), Item(0b0011, 9, 2), Item(0b1100, 9, 2)
    assert select([trap, left, right], restarts=1, seed=0) == [trap]
    assert set(select([trap, left, right], restarts=10, seed=0)) == {left, right}


@given(st.lists(st.builds(Item, st.integers(1, 255), st.integers(-5, 30), st.integers(1, 4)), max_size=12))
def test_selection_is_disjoint_repeatable_and_bounded_by_the_optimum(items):
    chosen = select(items, restarts=5, seed=3)
    assert sum(item.cover.bit_count() for item in chosen) == sum(item.cover for item in chosen).bit_count()
    assert chosen == select(items, restarts=5, seed=3)
    one_pass, saving = (sum(item.saving for item in side) for side in (select(items, 1, 3), chosen))
    assert one_pass <= saving <= best_saving(items) + 1e-6


def test_selection_may_beat_the_best_string(default):
    """A raised letter that spoils a word's spelling is better described as standing by itself."""
    ink = ink_from_strokes(write("HELLO") + write("X", origin=(470, -45)))
    (row,) = read_page(ink, RowReader(default.model, replace(default.options, expect="word"))).rows
    assert sum(chosen.saving for chosen in row.chosen) > row.chart.strings.readings.savings[0] + 1
    result = default.recognize(ink, expect="word")
    assert (result.text, sorted(node.label for node in result.objects)) == ("HELLOX", ["X", "word"])


def test_restarting_improves_a_scene_under_the_shipped_grammar(default):
    """One pass takes the letters that save most for their ink, and so blocks the line that they are in."""
    once, often = (default.recognize(write("HELLO WORLD", seed=0, jitter=0.04), restarts=count) for count in (1, 8))
    assert often.bits_saved > once.bits_saved + 10
    assert (often.text, [node.label for node in often.objects]) == ("HELLO WORLD", ["text-line"])


def test_restarting_changes_the_text_of_real_scenes(dev):
    recognizer = Recognizer("capitals-loose", expect="word")
    samples = dev("overlap")[:60]
    pairs = [[recognizer.recognize(sample, restarts=count) for count in (1, 100)] for sample in samples]
    gains = [often.bits_saved - once.bits_saved for once, often in pairs if once.text != often.text]
    assert sum(gains) > 0


@pytest.mark.parametrize("name", ["words", "overlap"])
def test_default_selection_is_within_a_bit_of_the_optimum(dev, name):
    gaps = greedy_gaps(Recognizer("capitals", expect="word"), dev(name))
    assert gaps.min() > -1e-6
    assert np.mean(gaps <= 1) >= 0.99
