"""Tries a sample as training would, while its writer can still write it again."""

from hwrec.errors import InkError
from hwrec.evaluation.alignment import normalized, without_spaces
from hwrec.ink.sample import Sample
from hwrec.markup import quoted
from hwrec.reading.recognizer import Recognizer
from hwrec.training.corpus import Aligner, label_of, segment_by_gaps


def vet(sample: Sample, base: Recognizer, kept_labels: set[str]) -> str:
    """Raises InkError if training could not use the sample. Else says what its writer should check, if anything."""
    label = label_of(sample)
    if not len(sample.ink.points) or not label:
        raise InkError("a sample needs both ink and the text that it should read")
    characters = list(dict.fromkeys(without_spaces(label)))
    new = [char for char in characters if char not in base.symbols]
    result = base.recognize(sample.ink, pattern=None, expect="text")
    if result.status == "blank" and any(map(str.isalnum, characters)):
        raise InkError(f"this ink is only taps, and cannot be {quoted(label)}")
    if len(label) > 1 and "\n" in result.text:
        raise InkError("training takes one line at a time. Keep each line as a sample of its own")
    if not segment_by_gaps(sample, characters):
        _check_without_gaps(sample, base, new, kept_labels)
    if untaught := "".join(char for char in new if char not in "".join(kept_labels)):
        return f"It teaches {quoted(untaught)}, which the grammar does not read yet."
    if not new and result.text and normalized(result.text) != label:
        return f"It was read as {quoted(result.text)}: remove it if the label is a slip."
    return ""


def _check_without_gaps(sample: Sample, base: Recognizer, new: list[str], kept_labels: set[str]) -> None:
    """Only a model that knows every symbol can divide such ink. Training makes one from the lone samples."""
    label = label_of(sample)
    if unplaced := "".join(char for char in new if char not in kept_labels):
        raise InkError(
            f"training cannot tell which ink is {quoted(unplaced)}. Each character of a label is one symbol: "
            "keep a new one by itself first, or leave a gap between the letters"
        )
    if not new and (base.model.is_lattice or not Aligner(base.model).align(sample, base.symbols)):
        raise InkError(
            f"this ink cannot be matched to {quoted(label)}. Check the label, or leave a gap between the letters"
        )
