"""Draws synthetic ink from a grammar's own distributions."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.context.accents import accented_rules
from hwrec.bindings.layout.records import FOLD
from hwrec.bindings.run import DOT, LINE
from hwrec.errors import OptionError
from hwrec.grammar.constituents import makers
from hwrec.grammar.model import Model, case_rule
from hwrec.grammar.outline import Outliner, arc_points
from hwrec.grammar.schema import STROKES, Layout, Paragraph, Sort
from hwrec.grammar.tables import rule_curves
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.markup import quoted, terminal_text
from hwrec.training.context.drawing import read_recipes

# Slots are independent under Q, while a hand keeps them together, so whole spreads would give broken letters.
TEMPERATURE = 0.55
_SAME_PLACE = 0.45  # frame units within which the mean ends of two curves are one point of the pen's way
_POINT_SPACING = 0.06  # letter heights
_HEIGHT = 100  # of a capital, in the units of a drawn sample
_LETTER_GAP, _SMALL_LETTER_GAP, _WORD_GAP = 0.24, 0.15, 0.95
_LEAST_VARIANCE = 8**-0.5  # as frame_units bounds it
_LEVELS = (-1, 0, 1, 2, 3), (1.45, 1, 0.45, 0, -0.45)  # from a descender up, as drawn.yaml counts them, and their y
_DOT_SIZE = 0.15  # letter heights
_USUAL_FORMS = 2  # a label's first rules, which are its plainest
_DASH_WIDTH = 0.45  # letter heights, for a mark that is too flat for its band to give its size


def in_proportion(values: Floats) -> Floats:
    """Binding values (slots, 6) as curves (slots, 3, 2) with their true aspect, 1 high and from the origin."""
    curves = values.reshape(-1, 3, 2)
    # Four points stand for each curve's ink, at the middles of its quarters.
    traces = np.array([arc_points(start, middle, end, 9) for start, middle, end in curves])
    lengths = np.linalg.norm(np.diff(traces, axis=1), axis=2).sum(axis=1) + 0.1
    weights, points = np.repeat(lengths, 4), traces[:, 1::2].reshape(-1, 2)
    variances = np.average((points - np.average(points, 0, weights)) ** 2, 0, weights)
    curves = curves * np.sqrt(np.maximum(variances, _LEAST_VARIANCE))
    low, extent = curves.min(axis=(0, 1)), np.ptp(curves, axis=(0, 1))
    return (curves - low) / max(extent[1], extent[0] / 2, 1e-9)


def draw_form(model: Model, number: int, rng: np.random.Generator, temperature: float = TEMPERATURE) -> list[Floats]:
    """Strokes for one layout rule, starting at x = 0, with capitals running from y = 0 to 1."""
    form, (label, rule) = model.forms.forms[number], model.layouts[number]
    if not form["slots"]:
        if model.context and (parts := [key for key, own in accented_rules(model).items() if own.form == number]):
            return _draw_accented(model, *parts[0], rng, temperature)
        return _draw_outline(model, rule, rng, temperature)
    span = slice(form["first_slot"], form["first_slot"] + form["slots"])
    gaussians, kinds = model.forms.gaussians[span].astype(float), model.forms.slots["kind"][span]
    spreads = np.linalg.inv(gaussians[:, :6] @ FOLD)
    means, roots = np.matvec(spreads, gaussians[:, 6]), np.linalg.cholesky(spreads @ spreads.mT)
    values = means + temperature * np.matvec(roots, rng.normal(size=(len(kinds), 6)))
    ends, drawn_ends = means.reshape(-1, 3, 2)[:, ::2].reshape(-1, 2), values.reshape(-1, 3, 2)[:, ::2].reshape(-1, 2)
    is_same = np.linalg.norm(ends[:, None] - ends, axis=2) < _SAME_PLACE
    slot = np.arange(len(ends)) // 2
    is_same &= (slot[:, None] != slot) & (kinds[slot] != DOT)[:, None] & (kinds[slot] != DOT)
    is_same |= np.eye(len(ends), dtype=bool)
    values = values.reshape(-1, 3, 2).copy()
    values[:, ::2] = (is_same @ drawn_ends / is_same.sum(axis=1, keepdims=True)).reshape(-1, 2, 2)
    curves = in_proportion(values)
    curves[kinds == LINE, 1] = (curves[kinds == LINE, 1] + curves[kinds == LINE, ::2].mean(axis=1)) / 2

    top, bottom = rule.band or (_bands() if case_rule(model.grammar) else {}).get(rule.text(label), (0.0, 1.0))
    traces = [curve[:1] if kind == DOT else _traced(curve) for curve, kind in zip(curves, kinds, strict=True)]
    points = np.concatenate(traces)
    low, (width, height) = points.min(axis=0), np.ptp(points, axis=0)
    drawn_width, drawn_height = (
        np.ptp(rule_curves(rule, makers(model.grammar.declared)), axis=(0, 1)) if rule.band else (0, 1)
    )
    scale = (
        (bottom - top) / max(height, width / 2, 1e-9)
        if drawn_height > drawn_width / 4
        else _DASH_WIDTH / max(width, 1e-9)
    )
    shift = np.array([0, (top + bottom - height * scale) / 2])
    return [(stroke - low) * scale + shift for stroke in _chained(traces)]


@cache
def _bands() -> dict[str, tuple[float, float]]:
    """The top and bottom of each symbol among small letters. A rule knows only its proportions."""
    return {
        symbol: (top, bottom)
        for level in read_recipes()["levels"]
        for bottom, top in [np.interp(level["band"], *_LEVELS)]
        for symbol in level["symbols"]
    }


def _draw_accented(
    model: Model, letter: int, accent: int, rng: np.random.Generator, temperature: float
) -> list[Floats]:
    """An accent's band is that for a capital. Over a letter, it takes the place of a dot."""
    body = draw_form(model, choose_form(model, letter, rng), rng, temperature)
    plainest = min(range(*model.forms.form_starts[accent : accent + 2]), key=lambda form: _place_of(model, form))
    mark = draw_form(model, plainest, rng, temperature)
    is_over = np.concatenate(mark)[:, 1].mean() < 0
    lowest = max(body, key=lambda stroke: stroke[:, 1].max())
    body = [stroke for stroke in body if not is_over or stroke is lowest or np.ptp(stroke, axis=0).max() > _DOT_SIZE]
    points, width = np.concatenate(body), np.concatenate(mark)[:, 0].max()
    edge = points[:, 1].min() if is_over else points[:, 1].max()
    x = points[abs(points[:, 1] - edge) < np.ptp(points[:, 1]) / 2 + 1e-9, 0].mean() - width / 2
    strokes = body + [stroke + np.array([x, edge if is_over else edge - 1]) for stroke in mark]
    return [stroke - (min(x, 0), 0) for stroke in strokes]


def _place_of(model: Model, form: int) -> int:
    """Among the rules as they were declared."""
    return next(k for k, declared in enumerate(model.grammar.declared) if declared.rule is model.layouts[form][1])


def _draw_outline(model: Model, rule: Layout, rng: np.random.Generator, temperature: float) -> list[Floats]:
    """A layout that has no fitted numbers: its drawing, with each part astray. A letter in it stands on the line."""
    outliner = Outliner(model.grammar, lambda rules: rules[rng.choice(min(len(rules), _USUAL_FORMS))])
    parts = outliner.parts(rule)
    spread = np.ptp(np.concatenate(outliner.strokes(rule)), axis=0).max() * (rule.spread or model.grammar.terms.spread)
    for name, part in rule.parts.items():
        shift = rng.normal(0, temperature * spread / 2, 2) * (outliner.sorts[part.label] not in STROKES)
        parts[name] = [stroke + shift for stroke in parts[name]]
    strokes = [stroke for own in parts.values() for stroke in own]
    letters = [own for name, own in parts.items() if outliner.sorts[rule.parts[name].label] is Sort.SYMBOL]
    bodies = [np.concatenate(own) for own in (letters if letters and not rule.band else [strokes])]
    body = max(bodies, key=lambda points: np.ptp(points[:, 1]))
    (top, bottom), (width, height) = rule.band or (0.0, 1.0), np.ptp(body, axis=0)
    scale = (bottom - top) / max(height, width / 2, 1e-9)
    origin = np.array([np.concatenate(strokes)[:, 0].min(), body[:, 1].min() + height / 2])
    return list(_chained([(stroke - origin) * scale + (0, (top + bottom) / 2) for stroke in strokes]))


def _traced(curve: Floats) -> Floats:
    length = np.linalg.norm(np.diff(curve, axis=0), axis=1).sum()
    return arc_points(curve[0], curve[1], curve[2], int(length / _POINT_SPACING) + 3)


def _chained(traces: list[Floats]) -> Iterator[Floats]:
    """Curves that share an end, as strokes."""
    while traces:
        stroke = traces.pop(0)
        for _ in range(2):
            while len(stroke) > 1 and (
                onward := [
                    (k, way)
                    for k, t in enumerate(traces)
                    for way in (1, -1)
                    if abs(t[::way][0] - stroke[-1]).max() < 1e-6
                ]
            ):
                stroke = np.concatenate([stroke, traces.pop(onward[0][0])[:: onward[0][1]][1:]])
            stroke = stroke[::-1]
        yield stroke


def choose_form(model: Model, symbol: int, rng: np.random.Generator) -> int:
    first, end = model.forms.form_starts[symbol : symbol + 2]
    shares = 2 ** model.forms.forms["prior"][first:end]
    return int(first + rng.choice(end - first, p=shares / shares.sum()))


def draw_text(model: Model, text: str, rng: np.random.Generator) -> tuple[list[Floats], list[int]]:
    """Strokes in letter heights, and the form that drew each symbol."""
    spelled = re.compile("|".join([*map(re.escape, sorted(model.symbols, key=len, reverse=True)), r"\S"]))
    if unknown := sorted(set(spelled.findall(text)).difference(model.symbols)):
        raise OptionError(f"the grammar has no rule for {quoted(''.join(unknown))}")
    links = np.nan_to_num(model.link_distribution, posinf=0.0)
    rhythms = [rule.distribution for _, rule in model.grammar.rules(Paragraph)]
    leading = next((rhythm.get("leading", (2.0,))[0] for rhythm in rhythms), 2.0)
    strokes, forms, letter_gap = [], [], _SMALL_LETTER_GAP if case_rule(model.grammar) else _LETTER_GAP
    for row, line in enumerate(text.splitlines()):
        left = 0.0
        for word in line.split():
            for char in spelled.findall(word):
                form = choose_form(model, model.symbols.index(char), rng)
                # A link is the difference of two letters, so each letter has half its variance.
                advance, baseline, height, _ = TEMPERATURE * rng.normal(0, links[:, 1] / np.sqrt(2))
                drawn = [(stroke - (0, 1)) * np.exp(height) for stroke in draw_form(model, form, rng)]
                strokes += [stroke + np.array([left, 1 + row * leading + baseline]) for stroke in drawn]
                left += max(stroke[:, 0].max() for stroke in drawn) + letter_gap + advance
                forms.append(form)
            left += _WORD_GAP - letter_gap
    return strokes, forms


def drawn_samples(model: Model, text: str, seed: int) -> Iterator[tuple[Sample, list[int]]]:
    """Endless drawings of a text, each with its forms. A small letter that the grammar lacks is drawn as a capital."""
    if model.is_lattice:
        raise OptionError(f"{model.grammar.name} is not a handwriting grammar, and has no ink to draw")
    rng, known = np.random.default_rng(seed), set("".join(model.symbols))
    text = "".join(char if char in known else char.upper() for char in unicodedata.normalize("NFC", text))
    drawings = (draw_text(model, text, rng) for _ in count())
    for number, (strokes, forms) in enumerate(drawings, 1):
        ink = ink_from_strokes([(stroke * _HEIGHT).round(1) for stroke in strokes])
        yield Sample(ink, f"synthetic-{number}", label=text), forms


def outline_of(model: Model, forms: list[int]) -> str:
    """The trees that were drawn, down to each symbol's parts."""
    lines = []
    for label, rule in (model.layouts[form] for form in forms):
        lines += [f"{label}/{rule.name}", *(f"  {name}: {part.label}" for name, part in rule.parts.items())]
    return "".join(terminal_text(line) + "\n" for line in lines)
