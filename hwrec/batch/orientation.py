"""Decides which way y grows in a file that does not say, by the shorter description."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

from hwrec.batch.engine import Engine
from hwrec.errors import HwrecError
from hwrec.ink.sample import Failure, Sample
from hwrec.reading.result import READS_BETTER_MIRRORED, Result

YAxis = Literal["auto", "down", "up"]

# Down is the rule, so the mirror image has to win clearly. The share for each letter is about what a W can gain by
# chance over the M that it mirrors; real upward writing gains some ten bits a letter.
LEAN_BITS = 15.0
LEAN_BITS_PER_LETTER = 2.5
SAMPLES_TO_DECIDE = 12


@dataclass(frozen=True, slots=True)
class Upward:
    """A sample whose y grows upward."""

    sample: Sample


@dataclass(frozen=True, slots=True)
class Notice:
    """Something the user should hear that is not a failure."""

    message: str


Oriented = Sample | Upward | Failure | Notice


def oriented(items: Iterable[Sample | Failure], y_axis: YAxis, engine: Engine) -> Iterator[Oriented]:
    """The items of one file, with those to be read upside down marked."""
    items = iter(items)
    if y_axis == "auto":
        for item in items:
            if isinstance(item, Failure) or item.y_is_known:
                yield item
                continue
            ahead = [item, *islice(items, SAMPLES_TO_DECIDE - 1)]
            if _is_upward([sample for sample in ahead if isinstance(sample, Sample)], engine):
                y_axis = "up"
                yield Notice(f"{item.source}: read with y growing upward; --y-axis down overrides that")
            items = chain(ahead, items)
            break
    for item in items:
        yield Upward(item) if y_axis == "up" and isinstance(item, Sample) else item


def _is_upward(samples: list[Sample], engine: Engine) -> bool:
    gain, letters, hints = 0.0, 0, 0
    for sample in samples:
        try:
            down, up = engine.read(sample, y_is_up=False), engine.read(sample, y_is_up=True)
        except HwrecError:
            continue  # reported when the sample is read in its turn
        if up.text != down.text:  # BOX says nothing either way
            more = up.bits_saved_by["symbols"] - down.bits_saved_by["symbols"]
            # One of the two may be a rival grammar's, whose bits have another scale.
            gain += more * ((more > 0) == (_sureness(up) > _sureness(down)))
            letters += len(up.letters)
            hints += down.reason == READS_BETTER_MIRRORED
    return 2 * hints > len(samples) or (letters > 1 and gain > LEAN_BITS + LEAN_BITS_PER_LETTER * letters)


def _sureness(result: Result) -> float:
    return sum(letter.confidence for letter in result.letters) / max(len(result.letters), 1)
