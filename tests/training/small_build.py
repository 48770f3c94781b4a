"""Stands in for Python under scripts/build-model: the same code, with sizes that suit a few hundred samples.

`hwrec ARGUMENTS`, `-m MODULE ARGUMENTS` or `SCRIPT ARGUMENTS`, on the grammars of the working folder.
"""

import runpy
import sys
from importlib import import_module
from pathlib import Path

from hwrec.grammar import locate

SMALL = {
    "trainer": {"_LARGE": 200, "_MOST_FOR_FORMS": 20},
    "corpus": {"_MANY_WRITERS": 12},
    "ratios": {"_COPIES": 6, "_PASSES": {False: 8.0, True: 12.0}},
    "junctions": {"_LEAST_MEETINGS": 10, "_CHANCE_PAIRS": 200},
    "strings": {"_LEAST_LINKS": 20, "_LEAST_SPACES": 10},
    "material": {"_DRAWN": 5},
    "marks": {"_ROUNDS": {False: 2, True: 1}, "_ROUND": 400, "_PASSES": 15.0},
    "trials": {"_SHAPES": 10},
    "calibration": {"_LEAST_ERRORS": 1},
}

# Outside the guard below, since a spawned worker has to do the same.
locate.SHIPPED = Path.cwd() / "grammars"
assert not (Path.cwd() / "hwrec").exists(), "this would replace the shipped model"
for name, sizes in SMALL.items():
    numbers = vars(import_module(f"hwrec.training.{name}"))
    assert numbers.keys() >= sizes.keys()
    numbers.update(sizes)

if __name__ == "__main__":
    del sys.argv[0]
    if sys.argv[0] == "hwrec":
        import_module("hwrec.cli.group").main()
    elif sys.argv[0] == "-m":
        import_module(sys.argv[1]).main(sys.argv[2:])
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")
