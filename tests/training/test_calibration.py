from dataclasses import replace
from itertools import islice

import numpy as np

from hwrec import Recognizer, read_ink
from hwrec.grammar.model_cache import load_model
from hwrec.training.calibration import calibrate


def test_calibrating_on_foreign_ink_teaches_a_model_to_doubt_it(shared):
    def some(name, count, step=1):
        return list(islice(read_ink(shared / "ink" / "dev" / f"{name}.jsonl.gz"), 0, count * step, step))

    shipped = load_model("capitals")
    bare = replace(shipped, numbers={name: one for name, one in shipped.numbers.items() if "string-" not in name})
    printed = some("words-print", 200, 3)
    held = some("words", 150, 3) + some("letters-unipen", 150) + printed[::2]
    numbers = calibrate(bare, held, np.random.default_rng(0))
    before, after = Recognizer(bare), Recognizer(replace(bare, numbers=bare.numbers | numbers))

    def sureness(recognizer, samples):
        return np.mean([recognizer.recognize(sample).confidence for sample in samples])

    assert "string-familiar" in numbers
    assert sureness(after, printed[1::2]) < 0.8 * sureness(before, printed[1::2])
    assert sureness(after, some("words", 60, 7)[1:]) > 0.7
