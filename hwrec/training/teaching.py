"""Training as users ask for it: from samples to a folder, with an account of what was done."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hwrec.errors import TrainingError
from hwrec.evaluation.alignment import edit_distance, normalized
from hwrec.grammar.model_cache import load_model
from hwrec.grammar.overrides import fitted_for
from hwrec.ink.sample import Sample
from hwrec.markup import counted, quoted
from hwrec.reading.recognizer import Recognizer
from hwrec.training.corpus import label_of, symbols_in
from hwrec.training.saving import check_destination, save_trained
from hwrec.training.sifting import Sifter, Skipped, flaw_of
from hwrec.training.trainer import Trained, train
from hwrec.training.vocabulary import unlisted_words

_NO_BASE = "writing"  # lines, arcs, junctions and strings, with no symbols
_HIGH_ERROR = 0.1
_ENOUGH_SAMPLES = 5  # of a new symbol
_MOST_NAMED = 5


@dataclass(frozen=True)
class Training:
    """What `train` did. `folder` is now a grammar."""

    folder: Path
    samples: int  # that were used
    rules: int  # that were learned
    new_symbols: list[str]
    skipped: list[Skipped]
    held_out: int  # samples
    error: float | None  # of characters in those, under default options
    notes: list[str]

    def __str__(self) -> str:
        return "\n".join([*self.summary(), *self.notes])

    def summary(self) -> Iterator[str]:
        yield f"{self.folder}: {counted(self.rules, 'rule')} learned from {counted(self.samples, 'sample')}"
        if self.error is None:
            yield "no error is measured: there are too few samples to hold any out"
        else:
            yield f"character error on {counted(self.held_out, 'held-out sample')}: {self.error:.1%}"


def teach(
    given: Iterable[Sample], folder: Path, grammar: str | Path | None, seed: int, report: Callable[[str], None]
) -> Training:
    """`report` is told of each step, and of each sample that is left out."""
    base = Recognizer(load_model(_NO_BASE if grammar is None else grammar))
    if base.model.is_lattice:
        raise TrainingError(f"{base.model.grammar.name} is not a handwriting grammar, and has nothing to train")
    check_destination(folder)
    samples, skipped = list(given), list[Skipped]()

    def without(found: Sequence[Skipped], samples: Sequence[Sample]) -> list[Sample]:
        skipped.extend(found)
        for one in found:
            report(str(one))
        dropped = {id(one.sample) for one in found}
        return [sample for sample in samples if id(sample) not in dropped]

    if not (samples := without([Skipped(one, flaw) for one in samples if (flaw := flaw_of(one))], samples)):
        raise TrainingError('found no labelled strokes to train on. Give each sample a "label"')
    Recognizer().warm_up()  # a first run compiles all the kernels here
    sifter = Sifter(base, samples)
    if not (samples := without(list(sifter.contradictions()), samples)):
        raise TrainingError("every sample contradicts its label. Check the labels")
    trained = train(base.model, fitted_for(base.model.grammar), samples, sifter.names, seed, report)
    samples = without(trained.skipped, samples)
    if not samples:
        raise TrainingError("no sample could be read as its label. Check the labels, or give letters by themselves")
    words = unlisted_words(base.model, samples, sifter.names)
    save_trained(base.model.grammar, trained, words, folder)

    new = [symbol for symbol in trained.model.symbols if symbol not in sifter.known]
    wanted = sum(len(label_of(sample)) for sample, _ in trained.trials)
    errors = sum(edit_distance(label_of(sample), normalized(text)) for sample, text in trained.trials)
    error = errors / wanted if wanted else None
    notes = [f"{quoted(name)} is taught as one symbol" for name in new if name in sifter.names]
    if words:
        notes.append(f"added to the word list: {_some(list(words))}")
    if grammar is None:
        notes.append(
            f"this grammar knows only the {counted(len(new), 'symbol')} of the samples, and reads all ink as those. "
            "To add them to the usual letters instead, train with --grammar handwriting"
        )
    if error and error > _HIGH_ERROR:
        notes += _advice(trained, samples, new, sifter.names)
    return Training(folder, len(samples), len(trained.learned), new, skipped, len(trained.trials), error, notes)


def _advice(trained: Trained, samples: Sequence[Sample], new: list[str], names: set[str]) -> Iterator[str]:
    wrong = Counter((label_of(sample), text) for sample, text in trained.trials if normalized(text) != label_of(sample))
    slips = ", ".join(f"{quoted(label)} as {quoted(text)}" for (label, text), _ in wrong.most_common(_MOST_NAMED))
    yield (
        f"that error is high: it read {slips}. Check those labels, and add samples of them. "
        "Symbols that differ only in size or place need to be shown within words"
    )
    counts = Counter(symbol for sample in samples for symbol in symbols_in(sample, names))
    if scarce := [symbol for symbol in new if counts[symbol] < _ENOUGH_SAMPLES]:
        yield f"give at least {_ENOUGH_SAMPLES} samples of each new symbol; there are fewer of {_some(scarce)}"


def _some(texts: Sequence[str]) -> str:
    more = f" and {len(texts) - _MOST_NAMED:,} more" * (len(texts) > _MOST_NAMED)
    return ", ".join(map(quoted, texts[:_MOST_NAMED])) + more
