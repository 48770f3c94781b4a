"""Says in a sentence why a word is doubtful."""

from hwrec.markup import quoted
from hwrec.reading.confidence.judge import RowDoubts
from hwrec.reading.confidence.records import Omission
from hwrec.reading.row_reader import RowReading

_OMISSIONS = {
    Omission.MARK_BEFORE: "a mark before {} was not read",
    Omission.MARK_AFTER: "a mark after {} was not read",
    Omission.MARK_UNDER: "a mark under {} was not read",
    Omission.MARK_OVER: "a mark over {} was not read",
    Omission.LETTER_SIZED: "ink by {} was not read",
    Omission.STROKE_WITHIN: "{} has a stroke too many",
}
_CLOSE_RIVAL = 5.0  # bits behind, within which a rival is worth naming


def word_reason(reading: RowReading, doubts: RowDoubts, number: int, symbols: tuple[str, ...], is_struck: bool) -> str:
    """Names the gravest doubt about word `number` of a row."""
    spelled = reading.chart.letters["symbol"]
    labels = [symbols[spelled[letter]] for letter in reading.words[number]]
    word, first = quoted("".join(labels)), sum(map(len, reading.words[:number]))
    own = doubts.letters[first : first + len(labels)]
    confidence, _, familiar, omission = doubts.words[number].item()

    def letter(place: int) -> str:
        return f"the {quoted(labels[place])} in {word}" if len(labels) > 1 else word

    if is_struck:
        return f"{word} is struck through"
    if omission:
        return _OMISSIONS[omission].format(letter(int(own["omission"].argmax())))
    if familiar**2 < confidence:
        return f"{word} may be ink that the grammar has no symbols for"
    gaps, weakest = doubts.letters["gap"][first : first + len(labels) + 1], int(own["confidence"].argmin())
    if gaps[place := int(gaps.argmax())] > 1 - own["confidence"][weakest]:
        if 0 < place < len(labels):
            return f"there may be a space before {letter(place)}"
        return f"the gap {'after' if place else 'before'} {word} may not be a space"
    if own["lead"][weakest] < _CLOSE_RIVAL:
        return f"{letter(weakest)} may be {quoted(symbols[own['rival'][weakest]])}"
    return f"{letter(weakest)} is unclear"
