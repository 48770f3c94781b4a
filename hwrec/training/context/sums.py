"""Sums over a sample's interpretations, by forward-backward: over all of them, and over those that spell its label.

The loss is the log of the first sum less the log of the second, so no alignment has to be given.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.strands import Strands
from hwrec.kernels import inner, kernel
from hwrec.ratios.context import ON_NUMPY, STRAY, Array, Inputs, Operations, Outputs, decomposed, forward, inputs_of
from hwrec.ratios.run_sums import Runs, flushed, share_out, sums_ahead

_OTHER_CASE = math.exp(-3.0)  # a label is often the prompt, whose case is not the writer's
# Nats that an alignment pays for a strand in no letter. Were it free, one telling strand could stand for a letter.
_LOOSE_JOIN, _LOOSE_STRAND, _LOOSE_INK = 0.1, 0.3, 0.8

# Columns of the runs' values. A space's is the last, and that of no space the one before.
LETTER = np.dtype([(name, "i8") for name in ("symbol", "other_case", "accent", "space")])


class Labelled(NamedTuple):
    rows: list[Strands]
    roles: list[Ints]  # of each strand
    text: str


class Batch(NamedTuple):
    rows: list[Strands]
    inputs: Inputs
    roles: Ints  # of each strand
    loose: Floats  # the factor for leaving each strand out
    opens_row: Flags
    strand_starts: Ints  # (examples + 1,)
    letters: np.ndarray  # of LETTER
    letter_starts: Ints


class Shares(NamedTuple):
    losses: Floats  # (examples,), in nats; infinite where the label is empty or cannot be spelled
    free: Floats  # (runs,): how often each is a symbol, among all interpretations
    spelled: Floats  # (runs, values): how often each value counts, among those that spell the label
    places: Ints  # (letters,): the likeliest run of each


def batch_of(examples: Sequence[Labelled], symbols: str, accents: str) -> Batch:
    rows = [row for example in examples for row in example.rows]
    roles = [np.zeros(1, np.int64), *(roles.astype(np.int64) for example in examples for roles in example.roles)]
    loose = [
        np.ones(1),
        *(_loose_factors(row.samples, row.strands, own) for row, own in zip(rows, roles[1:], strict=True)),
    ]
    inputs = inputs_of(rows)
    letters = [_letters(example.text, symbols, accents) for example in examples]
    row_starts = np.cumsum([1, *(len(row.strands) for row in rows)])
    return Batch(
        rows,
        inputs,
        np.concatenate(roles),
        np.concatenate(loose),
        np.diff(inputs.row_of, prepend=0) > 0,
        row_starts[np.cumsum([0, *(len(example.rows) for example in examples)])],
        np.array([letter for spelled in letters for letter in spelled], LETTER),
        np.cumsum([0, *map(len, letters)]),
    )


def _letters(text: str, symbols: str, accents: str) -> list[tuple[int, int, int, int]]:
    letters: list[tuple[int, int, int, int]] = []
    bare, unspaced = len(symbols), len(symbols) + len(accents) + 1
    for word in decomposed(text, symbols).split():
        for place, char in enumerate(word):
            if char in accents:
                symbol, other, _, space = letters.pop()
                letters.append((symbol, other, bare + 1 + accents.index(char), space))
            else:
                other = symbols.find(char.swapcase()) if char.isascii() and char.isalpha() else -1
                letters.append((symbols.index(char), other, bare, unspaced + (place == 0)))
    return letters


@kernel
def _loose_factors(samples: Floats, strands: np.ndarray, roles: Ints) -> Floats:
    factors = np.ones(len(strands))
    for k in range(len(strands)):
        strand = strands[k]
        start, end = samples[strand.first], samples[strand.last]
        is_join = strand.before >= 0 and strand.after >= 0 and end[0] > start[0] and end[1] < start[1] + 0.2
        if roles[k] != STRAY:
            factors[k] = math.exp(-_LOOSE_JOIN if is_join else -_LOOSE_STRAND - _LOOSE_INK * min(strand.ink, 1.0))
    return factors


def judge(batch: Batch, weights: Mapping[str, Floats]) -> tuple[Outputs, Shares]:
    outputs = forward(weights, batch.inputs, ON_NUMPY)
    return outputs, weigh(batch, np.hstack(outputs[:3]), log_sums(outputs.symbols, ON_NUMPY))


def log_sums(energies: Array, operations: Operations) -> Array:
    return energies[:, 0] - operations.log_shares(energies)[:, 0]


def weigh(batch: Batch, values: Floats, totals: Floats) -> Shares:
    """`values` (runs, columns) are energies of symbols, then log-chances of accents and of spaces.

    `totals` are the log-sums of each run's energies.
    """
    firsts, lasts = batch.inputs.firsts, batch.inputs.lasts
    shares = Shares(
        np.empty(len(batch.letter_starts) - 1),
        np.zeros(len(totals), np.float32),
        np.zeros_like(values),
        np.zeros(len(batch.letters), np.int64),
    )
    run_starts = np.searchsorted(firsts, np.arange(len(batch.loose) + 1))
    _weigh(values, totals, run_starts, lasts + 1, *batch[3:], *shares)
    return shares


@kernel
def _weigh(
    values: Floats,
    totals: Floats,
    run_starts: Ints,
    ends: Ints,
    loose: Floats,
    opens_row: Flags,
    strand_starts: Ints,
    letters: np.ndarray,
    letter_starts: Ints,
    losses: Floats,
    free: Floats,
    spelled: Floats,
    places: Ints,
) -> None:
    for example in range(len(losses)):
        losses[example] = np.inf
        if letter_starts[example] == letter_starts[example + 1]:
            continue
        start, end = strand_starts[example], strand_starts[example + 1]
        label = slice(letter_starts[example], letter_starts[example + 1])
        runs = Runs(run_starts[start : end + 1], ends, start)
        ahead = sums_ahead(totals, runs)
        chance = _spell(values, ahead, runs, loose, opens_row, letters[label], spelled, places[label])
        if chance > 0:
            losses[example] = -math.log(chance)
            share_out(totals, ahead, runs, free)


@inner
def _chances(values: Floats, shift: float, letter: np.record, opens_row: bool) -> tuple[float, float]:
    """Of a run being this letter, in its own case and in the other. A row may begin with or without a space."""
    shift += values[letter.accent] + (0.0 if opens_row else values[letter.space])
    other = _OTHER_CASE * math.exp(values[letter.other_case] + shift) if letter.other_case >= 0 else 0.0
    return math.exp(values[letter.symbol] + shift), other


@kernel
def _spell(
    values: Floats,
    ahead: Floats,
    runs: Runs,
    loose: Floats,
    opens_row: Flags,
    letters: np.ndarray,
    spelled: Floats,
    places: Ints,
) -> float:
    """The chance of the label. Steps are scaled by `ahead` into those of a Markov chain, so that nothing overflows."""
    run_starts, ends, start = runs
    count = len(run_starts) - 1
    skips = np.empty(count)
    rest, reached = np.zeros((count + 1, len(letters) + 1)), np.zeros((count + 1, len(letters) + 1))
    rest[count, len(letters)] = 1.0
    for k in range(count - 1, -1, -1):
        skips[k] = loose[start + k] * math.exp(ahead[k + 1] - ahead[k])
        for j in range(min(k, len(letters)) + 1):
            rest[k, j] = skips[k] * rest[k + 1, j]
            for run in range(run_starts[k], run_starts[k + 1] if j < len(letters) else 0):
                after = ends[run] - start
                if rest[after, j + 1] > 0:
                    own, other = _chances(
                        values[run], ahead[after] - ahead[k], letters[j], opens_row[start + k] or j == 0
                    )
                    rest[k, j] += (own + other) * rest[after, j + 1]
    if not rest[0, 0] > 1e-250:
        return 0.0

    reached[0, 0], best = 1 / rest[0, 0], np.zeros(len(letters))
    for k in range(count):
        for j in range(len(letters) + 1):
            if reached[k, j] * rest[k, j] < 1e-6:
                continue
            reached[k + 1, j] += reached[k, j] * skips[k]
            for run in range(run_starts[k], run_starts[k + 1] if j < len(letters) else 0):
                after, letter, is_first = ends[run] - start, letters[j], opens_row[start + k] or j == 0
                own, other = _chances(values[run], ahead[after] - ahead[k], letter, is_first)
                reached[after, j + 1] += reached[k, j] * (own + other)
                around = reached[k, j] * rest[after, j + 1]
                share = flushed(around * (own + other))
                spelled[run, letter.symbol] += flushed(around * own)
                spelled[run, letter.other_case] += flushed(around * other)
                spelled[run, letter.accent] += share
                spelled[run, letter.space] += 0.0 if is_first else share
                if share > best[j]:
                    best[j], places[j] = share, run
    return rest[0, 0]
