"""Tries a sample as training would, while its writer can still write it again."""

from collections.abc import Sequence

from hwrec.errors import InkError
from hwrec.evaluation.alignment import normalized
from hwrec.ink.sample import Sample
from hwrec.markup import quoted
from hwrec.reading.recognizer import Recognizer
from hwrec.training.corpus import label_of, symbols_in
from hwrec.training.sifting import Sifter, flaw_of, unmatched, unplaced


def vet(sample: Sample, base: Recognizer, kept: Sequence[Sample]) -> str:
    """Raises InkError if training could not use the sample. Else says what its writer should check, if anything."""
    label = label_of(sample)
    if not len(sample.ink.points) or not label:
        raise InkError("a sample needs both ink and the text that it should read")
    if base.model.is_lattice:
        raise InkError(f"{base.model.grammar.name} is not a handwriting grammar, and has nothing to train")
    if flaw := flaw_of(sample):
        raise InkError(flaw)
    kept = [one for one in kept if not flaw_of(one)]
    sifter = Sifter(base, [*kept, sample])
    names = sifter.known | {word for word in label.split() if word in sifter.by_label and sifter.is_name(word)}
    symbols = symbols_in(sample, names)
    new = [symbol for symbol in dict.fromkeys(symbols) if symbol not in sifter.known]
    if len(symbols) > 1:
        hint = ", or tick One symbol if the label names one" * (" " not in label)
        if lacking := [symbol for symbol in new if symbol not in names and symbol not in sifter.placeable]:
            raise InkError(unplaced(lacking) + hint)
        if fault := sifter.against_words(sample) or (not new and not sifter.is_divisible(sample) and unmatched(sample)):
            raise InkError(f"{fault}. Check the label{hint}")
    if new:
        taught = {symbol for one in kept for symbol in symbols_in(one, names)}
        untaught, how = "".join(symbol for symbol in new if symbol not in taught), " as one symbol" * (label in names)
        return f"It teaches {quoted(untaught)}{how}, which the grammar does not read yet." if untaught else ""
    text = normalized(base.recognize(sample.ink).text)
    return f"It was read as {quoted(text)}: remove it if the label is a slip." if text not in ("", label) else ""
