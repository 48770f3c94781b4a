"""Negates y, in ink on its way in and in results on their way out."""

from dataclasses import replace

from hwrec.ink.sample import Sample
from hwrec.reading.result import READS_BETTER_MIRRORED, Box, Explanation, Node, Result, Verdict

_READS_BETTER_AS_GIVEN = "the ink reads better the other way up; try --y-axis down"


def mirrored_sample(sample: Sample) -> Sample:
    # Mirrored points no longer lie on a stated lattice.
    return replace(sample, ink=replace(sample.ink, points=sample.ink.points * (1.0, -1.0), grid=None, is_mirrored=True))


def mirrored_result(result: Result) -> Result:
    def explain() -> Explanation:
        return Explanation(
            [replace(word, box=_mirrored_box(word.box)) for word in result.words],
            [replace(letter, box=_mirrored_box(letter.box)) for letter in result.letters],
            result.unexplained,
            result.alternatives,
            result.primitive_bits,
            [replace(block, box=_mirrored_box(block.box)) for block in result.blocks if block.kind != "typed"],
        )

    reason = _READS_BETTER_AS_GIVEN if result.reason == READS_BETTER_MIRRORED else result.reason
    verdict = Verdict(result.status, result.confidence, reason)
    mirrored = Result(
        result.written, verdict, explain, lambda: [_mirrored_node(node) for node in result.objects], result.left_out
    )
    mirrored.text, mirrored.typed = result.text, result.typed
    mirrored.fields, mirrored.outside = result.fields, result.outside  # their boxes are as the input has them
    return mirrored


def _mirrored_node(node: Node) -> Node:
    return replace(
        node,
        box=_mirrored_box(node.box),
        children=[_mirrored_node(child) for child in node.children],
        draw=node.draw and (lambda: [(x, 0.0 - y) for x, y in node.outline or ()]),
    )


def _mirrored_box(box: Box) -> Box:
    x0, y0, x1, y1 = box
    return x0, 0.0 - y1, x1, 0.0 - y0  # a plain minus would print as -0.0
