"""Draws the layouts of a grammar as SVG: a row for each symbol, a colour for each part."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from hwrec.export.drawing import LETTER_COLOURS
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.outline import Outliner
from hwrec.grammar.schema import Layout
from hwrec.markup import xml_text

CELL_WIDTH, CELL_HEIGHT, SYMBOL_SIZE, MARGIN = 124, 140, 80, 48  # pixels
COLUMNS = 8


def draw_rules(grammar: Grammar, declared: Sequence[Declared]) -> str:
    """Those of `declared` that are layouts. Learned variants are named in italics."""
    by_label: dict[str, list[tuple[Declared, Layout]]] = {}
    for d in declared:
        if isinstance(d.rule, Layout):
            by_label.setdefault(d.label, []).append((d, d.rule))
    rows = [forms[first : first + COLUMNS] for forms in by_label.values() for first in range(0, len(forms), COLUMNS)]
    width, height = MARGIN + CELL_WIDTH * max(map(len, rows), default=0), CELL_HEIGHT * len(rows)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" text-anchor="middle" stroke-width="3" stroke-linecap="round">',
        f"<title>{xml_text(grammar.name)}</title>",
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    outliner = Outliner(grammar)
    for row, forms in enumerate(rows):
        top = row * CELL_HEIGHT
        label = forms[0][0].label
        place = f'x="{MARGIN / 2}" y="{top + 68}" font-size="24"'
        if len(label) > 1:
            place = f'transform="translate({MARGIN / 2} {top + 58}) rotate(-90)" font-size="14"'
        lines.append(f"<text {place}>{xml_text(label)}</text>")
        for column, (d, rule) in enumerate(forms):
            style = "italic" if d.is_variant else "normal"
            lines += [
                f'<g transform="translate({MARGIN + (column + 0.5) * CELL_WIDTH} {top + 58})">',
                f"<title>{xml_text(d.id)}</title>",
                *_parts(rule, outliner),
                f'<text y="70" font-size="12" font-style="{style}">{xml_text(rule.name)}</text></g>',
            ]
    return "\n".join([*lines, "</svg>", ""])


def _parts(rule: Layout, outliner: Outliner) -> Iterator[str]:
    """Centred on the origin. A mark is drawn in its band, at the size of a capital."""
    outlines = list(outliner.parts(rule).values())
    points = np.concatenate([stroke for strokes in outlines for stroke in strokes])
    centre, extent = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0)
    scale, drop = 1 / (extent.max() or 1), 0.0
    if rule.band:
        top, bottom = rule.band
        scale = (bottom - top) / extent[1] if extent[1] > extent[0] else scale / 2
        drop = (top + bottom - 1) / 2
    for (name, part), curves, colour in zip(rule.parts.items(), outlines, cycle(LETTER_COLOURS), strict=False):
        yield f'<g stroke="{colour}" fill="{colour}"><title>{xml_text(f"{name}: {part.label}")}</title>'
        for curve in (SYMBOL_SIZE * ((stroke - centre) * scale + [0, drop]) for stroke in curves):
            yield f'<polyline fill="none" points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in curve)}"/>'
            yield from (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="1.5"/>' for x, y in curve[[0, -1]])
        yield "</g>"
