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
    base, kept = Recognizer(base.model), [one for one in kept if not flaw_of(one)]  # training ignores the pad's options
    sifter, result = Sifter(base, [*kept, sample]), base.recognize(sample.ink)
    symbols = symbols_in(sample, sifter.names)
    new = [symbol for symbol in dict.fromkeys(symbols) if symbol not in sifter.known]
    if len(symbols) > 1:
        if lacking := [symbol for symbol in new if symbol not in sifter.placeable | sifter.names]:
            raise InkError(unplaced(lacking))
        if fault := sifter.against_words(sample) or (not new and not sifter.is_divisible(sample) and unmatched(sample)):
            raise InkError(f"{fault}. Check the label" + ", or tick One symbol if it names one" * (" " not in label))
    taught = {symbol for one in kept for symbol in symbols_in(one, sifter.names)}
    if untaught := [symbol for symbol in new if symbol not in taught]:
        how = " as one symbol" * (label in sifter.names)
        return f"It teaches {quoted(''.join(untaught))}{how}, which the grammar does not read yet."
    if not new and result.text and normalized(result.text) != label:
        return f"It was read as {quoted(result.text)}: remove it if the label is a slip."
    return ""
