"""scripts/build-model, in a copy of the grammars and on a small synthetic set."""

import gzip
import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from writing import FONT, STEM, oval, write

from hwrec import Recognizer
from hwrec.grammar.fitted import load_fitted, rule_key
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.tables import meet_rules
from hwrec.ratios.detail import LAYER_NAMES

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
LEARNED = Path("grammars/fitted/learned.yaml")
HAND = FONT | {
    "L": [[*STEM, (0.6, 1)], [(0.6, 0.5), (0.6, 1)], [(0, 0), (0.3, 0)]],  # a form that has to be learned
    "h": [STEM, [*oval(0.25, 0.7, 0.25, 0.25, 180, 0), (0.5, 1)]],
    "#": [[(0.3, 0), (0.2, 1)], [(0.6, 0), (0.5, 1)], [(0, 0.3), (0.8, 0.3)], [(0, 0.7), (0.8, 0.7)]],
}
SETS = {
    "digits": [*"247"],
    "letters-digilets": [*"AELNT"],
    "letters-unipen": [*"HOS"],
    "lines": ["THE SEA", "NO SALT"],
    "words": ["LANE", "SHOT"],
    "lower": ["h"],
    "marks": [*".-#"],
    "numbers": ["2.4", "7-2"],
    "words-print": ["hAh"],
    "words-joined": ["Oh#"],
    "sentences": ["Th Oh"],
}
WRITERS = 12


def write_sets(folder):
    folder.mkdir()
    for name, texts in SETS.items():
        with gzip.open(folder / f"{name}.jsonl.gz", "wt") as file:
            for writer in range(WRITERS):
                for text in texts:
                    strokes = write(text, font=HAND, seed=writer, jitter=0.03)
                    print(json.dumps({"label": text, "writer": str(writer), "strokes": strokes}), file=file)


def test_the_script_builds_a_model_that_reads_new_writing(tmp_path):
    shutil.copytree(ROOT / "grammars", tmp_path / "grammars")
    write_sets(tmp_path / "ink")
    has_torch = find_spec("torch") is not None
    command = [sys.executable, HERE / "small_build.py", "ink", "--detail" if has_torch else "--no-detail"]
    subprocess.run(command, cwd=tmp_path, check=True)

    built = tmp_path / "grammars" / "alphanumeric.yaml"
    grammar = load_grammar(built)
    fitted = load_fitted(grammar.fitted)
    assert "C" not in fitted.shape_labels  # so it is not the shipped model, which the copy began with
    assert (tmp_path / LEARNED).read_bytes() != (ROOT / LEARNED).read_bytes()
    assert fitted.numbers.keys() >= {"chance", "links", "gaps"}
    assert any(rule_key(*junction) in fitted.numbers for junction in meet_rules(grammar))
    assert fitted.perceptrons.keys() == {"gate", "shape", "cloud-gate", "cloud-shape", *LAYER_NAMES * has_torch}
    # Foreign symbols have an output, and calibration learns to doubt them.
    assert {"h", "#"} < set(fitted.shape_labels)
    assert {fitted.perceptrons[name][0][-1] for name in ("shape", "cloud-shape")} == {len(fitted.shape_labels) + 1}
    assert fitted.numbers.keys() >= {"foreign-outputs", "string-familiar"}

    recognizer = Recognizer(built)
    for text in ("STONE HALL", "47.2"):
        assert recognizer.recognize(write(text, font=HAND, seed=99)).text == text
    assert recognizer.recognize(write("NOSE", seed=99), ignore_strokes=True).text == "NOSE"
