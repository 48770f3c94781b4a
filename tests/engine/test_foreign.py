"""Writing in other scripts is not passed as Latin text."""

import pytest
from writing import FONT, STEM, oval, write

from hwrec import read_ink

STRANGERS = {
    "Δ": [[(0.45, 0), (0, 1), (0.9, 1), (0.45, 0)]],
    "Θ": [oval(0.4, 0.5, 0.4, 0.5, 90, 450), [(0.2, 0.5), (0.6, 0.5)]],
    "Σ": [[(0.7, 0), (0, 0), (0.4, 0.5), (0, 1), (0.7, 1)]],
    "Π": [STEM, [(0, 0), (0.7, 0)], [(0.7, 0), (0.7, 1)]],
    "Ω": [[(0, 1), (0.28, 1), *oval(0.45, 0.43, 0.42, 0.43, 245, -65), (0.62, 1), (0.9, 1)]],
    "三": [[(0.1, 0), (0.9, 0)], [(0.2, 0.5), (0.8, 0.5)], [(0, 1), (1, 1)]],
    "木": [[(0, 0.3), (1, 0.3)], [(0.5, 0), (0.5, 1)], [(0.5, 0.3), (0, 0.9)], [(0.5, 0.3), (1, 0.9)]],
    "ハ": [[(0.35, 0.1), (0.25, 0.6), (0, 1)], [(0.6, 0.1), (0.85, 0.6), (1, 1)]],
    "ロ": [[(0, 0.1), (0.05, 1)], [(0, 0.1), (0.9, 0.1), (0.85, 0.9)], [(0.05, 0.9), (0.9, 0.9)]],
    "ー": [[(0, 0.5), (1, 0.5)]],
}


@pytest.mark.parametrize("text", ["Δ", "Σ", "AΘHNA", "XPONOΣ", "ΔENTPO", "ZΩH", "ΠOPTA", "三", "木", "ハロー"])
@pytest.mark.parametrize("seed", range(3))
def test_it_is_not_ok(default, text, seed):
    assert default.recognize(write(text, font=FONT | STRANGERS, seed=seed)).status != "ok"


def test_nor_is_a_real_kanji(default, shared):
    [sample] = read_ink(shared / "formats" / "zinnia" / "character.sexp")
    assert default.recognize(sample).status != "ok"


@pytest.mark.parametrize(("text", "status"), [("111", "doubtful"), ("HELLO", "ok")])
def test_a_few_symbols_on_their_side_are_doubtful(default, text, status):
    result = default.recognize([[(-y, x) for x, y in stroke] for stroke in write(text)])
    assert (result.text, result.status) == (text, status)
