"""What `--as` answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz.distance import Prefix

from hwrec.export.record import Record, plain, result_record
from hwrec.markup import quoted, terminal_text
from hwrec.reading.held.differences import Difference
from hwrec.reading.result import Result

_TIE = 0.05  # bits
_LONGEST_SHARED_START = 20  # characters, past which two quotations would be cut before they differ


@dataclass
class Comparison:
    text: str
    winner: str  # the text of the interpretation that it is set beside
    result: Result | None = None  # the best interpretation that spells `text`, if there is one
    extra_bits: float | None = None  # that the winner saves more
    differences: list[Difference] = field(default_factory=list)
    ruled_out: list[str] = field(default_factory=list)  # sentences, on rules and options
    remark: str | None = None

    def __str__(self) -> str:
        return "\n".join(self.lines())

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` holds under "as"."""
        return plain(self.record())

    def record(self) -> Record:
        own = result_record(self.result.sample, self.result) if self.result else {}
        return {
            "text": self.text,
            "winner": self.winner,
            "extra_bits": self.extra_bits,
            "differences": [
                one._asdict() | {"terms": {name: {"winner": a, "held": b} for name, (a, b) in one.terms.items()}}
                for one in self.differences
            ],
            "ruled_out": self.ruled_out,
            **({"remark": self.remark} if self.remark else {}),
            **{key: own[key] for key in ("bits_saved", "letters", "objects", "unexplained") if own},
        }

    def headline(self) -> str:
        if self.extra_bits is None:
            return f"{quoted(self.text)} is ruled out"
        if self.text == self.winner:
            return f"{quoted(self.text)} is the best interpretation"
        text, winner = (quoted(one) if one else "reading nothing" for one in _from_difference(self.text, self.winner))
        if self.extra_bits < -_TIE:
            return (
                f"{text} saves {-self.extra_bits:.1f} bits more than {winner}, "
                "but the search drops it early, or pays more for its row than the trees show"
            )
        return f"{text} loses to {winner} by {abs(self.extra_bits):.1f} bits"

    def lines(self) -> list[str]:
        return list(map(terminal_text, self._lines()))

    def _lines(self) -> Iterator[str]:
        yield self.headline()
        yield from (f"  {sentence}" for sentence in filter(None, [self.remark, *self.ruled_out]))
        if self.differences:
            yield f"  {'bits saved':<16}{'winner':>9}{'held':>9}{'change':>9}"
        for one in self.differences:
            sides = (" ".join(rules) or "nothing" for rules in (one.held, one.winner))
            yield f"  {' in place of '.join(sides) if one.held or one.winner else 'the rest'}"
            yield from (f"    {name:<14}{a:+9.1f}{b:+9.1f}{b - a:+9.1f}" for name, (a, b) in one.terms.items())
            yield from (f"    not found: {part}" for part in one.missing)


def _from_difference(*texts: str) -> list[str]:
    """Two texts, each on one line. If they begin alike at length, from the word in which they part."""
    one, other = (text.replace("\n", " ") for text in texts)
    shared = Prefix.similarity(one, other)
    start = one.rfind(" ", 0, shared) + 1 if shared > _LONGEST_SHARED_START else 0
    return ["..." * bool(start) + text[start:] for text in (one, other)]
