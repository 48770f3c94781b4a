from typing import NamedTuple

import numpy as np
import pytest
from exact import best_saving, greedy_gaps
from hypothesis import given
from hypothesis import strategies as st

from hwrec import Recognizer
from hwrec.engine.selection import select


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
