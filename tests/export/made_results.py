"""Results made by hand, so that exports are tested apart from the engine."""

import numpy as np

from hwrec.export.formats import FORMATS, exporter_type
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.reading.options import Options
from hwrec.reading.result import Alternative, Explanation, Letter, Node, Result, Verdict, Word

TEXT_FORMATS = [name for name, format in FORMATS.items() if not format.is_binary]


def made(text, id="sample", doubtful="", struck=(), left_out=()):
    """A sample and its result. Each character is one stroke shaped like an L, and a stray dot comes last."""
    strokes, letters, words, objects = [], [], [], []
    for row, line in enumerate(text.split("\n")):
        for word in line.split():
            for character in word:
                x, y = 20.0 * len(strokes), 40.0 * row
                box = (x, y, x + 10, y + 20)
                others = [Alternative("I", 4.0), Alternative("C", 6.5)]
                letters.append(Letter(character, 0.9, box, [(len(strokes), 0, 3)], others, character in doubtful))
                objects.append(_letter_node(character, len(strokes), box))
                strokes.append([[x, y], [x, y + 20], [x + 5, y + 20], [x + 10, y + 20]])
            words.append(Word(word, row, box, 0.8, word in struck))
    explanation = Explanation(words, letters, [(len(strokes), 0, 0)], [Alternative("OTHER", 3.25)], 25.0)
    for word in left_out:
        text = text.replace(f"{word} ", "")
    sample = Sample(ink_from_strokes([*strokes, [[-5, 3]]]), id, "made.json")
    return sample, Result(text, Verdict("ok", 0.75), lambda: explanation, lambda: objects, left_out)


def exported(format, *items, y_is_up=False, **options):
    """The document for some (sample, result) pairs and failures."""
    exporter = exporter_type(format)(Options(**options))
    parts = [exporter.render(*item, y_is_up) if isinstance(item, tuple) else item for item in items]
    return (b"" if FORMATS[format].is_binary else "").join(exporter.assemble(parts, several=len(parts) != 1))


def _letter_node(label, stroke, box):
    x0, y0, x1, y1 = box
    stem = Node("line", "line/run", {"fit": 10.0}, {}, box, points=[(stroke, 0, 1)], draw=lambda: [(x0, y0), (x0, y1)])
    foot = Node("line", "line/run", {"fit": 5.0}, {}, box, points=[(stroke, 2, 3)], draw=lambda: [(x0, y1), (x1, y1)])
    stem.primitives, foot.primitives = 6, 4
    binding = {"angle": np.float32(90), "at": np.array([1, 2])}
    corner = Node("corner", "corner/ends", {"meeting": 2.0}, binding, box, [stem, foot], draw=lambda: [(x0, y1)])
    return Node(label, f"{label}/corner", {"label": -4.0, "layout": 7.5}, {}, box, [corner])
