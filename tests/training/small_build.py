"""Runs scripts/build-model on the grammars of the working folder, with sizes that suit a few hundred samples."""

import runpy
import sys
from importlib import import_module
from pathlib import Path

from hwrec.grammar import locate

SMALL = {
    "trainer": {"_LARGE": 200, "_MOST_FOR_FORMS": 20},
    "corpus": {"_WRITER_GROUPS": 12},
    "ratios": {"_COPIES": 60, "_PASSES": {False: 8.0, True: 8.0}},
    "junctions": {"_LEAST_MEETINGS": 10, "_CHANCE_PAIRS": 200},
    "strings": {"_LEAST_LINKS": 20, "_LEAST_SPACES": 10},
    "material": {"_DRAWN": 5},
    "shipped.shape_terms": {"_ROUNDS": {False: 4, True: 2}, "_ROUND": 500, "_PASSES": {False: 15.0, True: 10.0}},
    "trials": {"_SHAPES": 10},
    "calibration": {"_LEAST_ERRORS": 1},
}

if "--detail" in sys.argv:
    SMALL["shipped.detail_term"] = {"_ROUNDS": 4, "_ROUND": {False: 500, True: 200}, "_BATCH": 32, "_PASSES": 4.0}

# Outside the guard below, since a spawned worker has to do the same.
locate.SHIPPED = Path.cwd() / "grammars"
assert not (Path.cwd() / "hwrec").exists(), "this would replace the shipped model"
for name, sizes in SMALL.items():
    numbers = vars(import_module(f"hwrec.training.{name}"))
    assert numbers.keys() >= sizes.keys()
    numbers.update(sizes)

if __name__ == "__main__":
    runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "build-model"))["main"]()
