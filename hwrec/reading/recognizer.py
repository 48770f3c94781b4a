"""The recognizer that users call."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hwrec.errors import InkError, OptionError
from hwrec.grammar.model import Model
from hwrec.grammar.model_cache import fingerprint, load_model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.look import Typed
from hwrec.ink.sample import Ink, Sample
from hwrec.kernels import cache_has_grown
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.options import DEFAULT_GRAMMAR, Options
from hwrec.reading.page.pages import PageReading, line_texts, read_as_curves, read_page
from hwrec.reading.result import BLANK, Explanation, Node, Result, Verdict
from hwrec.reading.rival_grammar import Judged, RivalGrammar, read_and_judge
from hwrec.reading.row_reader import RowReader
from hwrec.reading.skim import skim_letters
from hwrec.reading.typed import add_typed, only_marks_typed

if TYPE_CHECKING:
    from hwrec.forms.reader import FormReader
    from hwrec.forms.values import ValueReader
    from hwrec.reading.held.comparison import Comparison

_MOST_READERS = 64  # sets of options that are kept ready, for streams whose records bring their own

_has_rehearsed = False


class Recognizer:
    """Reads ink through a grammar: a shipped name, a YAML file, or a folder that `hwrec train` wrote.

    The keywords are the fields of `Options`. Raises GrammarError or OptionError.
    """

    def __init__(self, grammar: str | Path | Model = DEFAULT_GRAMMAR, **options: Any) -> None:
        self.options = Options().overridden(options)
        self.model = grammar if isinstance(grammar, Model) else load_model(grammar)
        self.symbols = self.model.symbols
        self._judges: dict[Options, Judge] = {}
        self._rivals: dict[Options, RivalGrammar] = {}
        rival = self.model.grammar.rival
        self._rival_model = rival and cache(partial(load_model, rival.file))
        self._lattice = None
        if self.model.is_lattice:
            from hwrec.reading.lattice import LatticeReader

            self._lattice = LatticeReader(self.model.grammar)
        self._judge = self._judge_for(self.options)
        self._forms: dict[Options, FormReader] = {}
        self.form = self._form_reader(self.options).form if self.options.form else None

    @cached_property
    def model_hash(self) -> str:
        return fingerprint(self.model.grammar)[:16]

    def recognize(self, ink: Any, **overrides: Any) -> Result:
        """`ink` is a list of strokes, each a list or array of points, or a sample from `read_ink`. Raises InkError."""
        sample = _sample_of(ink)
        typed = sample.look.typed if sample.look else ()
        result = self._read(sample.ink, {**sample.options, **overrides}, typed)
        result.sample = sample
        if typed:
            add_typed(result, typed)
        return result

    def read_as(self, ink: Any, text: str, **overrides: Any) -> "Comparison":
        """The best interpretation of `ink` that spells `text`, beside the winner; or what rules it out."""
        from hwrec.reading.held.pages import read_as

        sample = _sample_of(ink)
        if self._lattice or sample.ink.symbols is not None:
            raise OptionError("--as needs a handwriting grammar, and ink")
        judge = self._judge_for(self.options.overridden({**sample.options, **overrides}))
        if judge.reader.options.form:
            raise OptionError("--as spells one text, so it cannot be used with --form")
        return read_as(sample, text, judge, self._winners)

    def _read(self, ink: Ink, overrides: dict[str, Any], typed: Sequence[Typed] = ()) -> Result:
        judge = self._judge_for(self.options.overridden(overrides)) if overrides else self._judge
        reader = judge.reader
        if self._lattice:
            return self._lattice.read(ink, reader.options)
        if ink.symbols is not None:
            raise InkError("this is a table of letters, not ink. Read it with --grammar laplace")
        if reader.options.form:
            return self._form_reader(reader.options).read(ink)
        if not len(ink.points):
            return Result("", BLANK, partial(Explanation, [], [], [], [], 0.0), list)
        if reader.options.is_one_value:
            return self._value_reader(reader.options).read(ink)
        if only_marks_typed(ink, typed):
            return result_of(Judged(read_as_curves(ink, reader), judge, BLANK))
        return self._results([ink], judge)[0]

    def read_ahead(self, samples: Iterable[Sample], skims: bool = False) -> dict[int, Result]:
        """Results, by `id` of the sample, for the plain ones. They are quicker to read together.

        Skimming is quicker still, unless more than the texts and their status is then asked for.
        """
        if self._lattice or self.options.form or self.options.is_one_value:
            return {}
        plain = [one for one in samples if len(one.ink.points) and not (one.options or one.look or one.ink.symbols)]
        skimmed = skim_letters([one.ink for one in plain], self._judge) if skims and not self._rival_model else {}
        rest = [one for k, one in enumerate(plain) if k not in skimmed]
        results = dict(zip(map(id, rest), self._results([one.ink for one in rest], self._judge), strict=True))
        for k, (text, confidence) in skimmed.items():
            later = _Later(plain[k].ink, self._judge)
            results[id(plain[k])] = Result(text, Verdict("ok", confidence), later.explain, later.trees)
        return results

    def _results(self, inks: list[Ink], judge: Judge) -> list[Result]:
        results = list(map(result_of, self._winners(inks, judge)))
        _finish_compiling()
        return results

    def _winners(self, inks: list[Ink], judge: Judge) -> list[Judged]:
        """Each comes with the judge of the grammar that read it, which may be the rival."""
        readings, rival = read_and_judge(inks, judge), self._rivals.get(judge.reader.options)
        return rival.settle(readings) if rival else readings

    def _value_reader(self, options: Options) -> "ValueReader":
        from hwrec.forms.values import ValueReader

        free, judge = (
            replace(options, pattern=None, regex=None, lexicon=None, strict_lexicon=False),
            self._judge_for(options),
        )
        return ValueReader(
            judge, self._rivals.get(options), result_of, lambda ink: self._results([ink], self._judge_for(free))[0]
        )

    def _form_reader(self, options: Options) -> "FormReader":
        from hwrec.forms.reader import FormReader

        if self._lattice:
            raise OptionError("--form needs a handwriting grammar")
        if options not in self._forms:
            plain = replace(options, form=None)
            self._forms[options] = FormReader(str(options.form), lambda own: self._value_reader(plain.overridden(own)))
        return self._forms[options]

    def warm_up(self) -> None:
        """Loads or compiles the kernels for strokes now, rather than at the first sample."""
        if not self._lattice:
            post = np.array([[0.0, 0.0], [0.0, 0.5], [0.0, 1.0]])
            read_and_judge([ink_from_strokes([post, post + np.array([0.4, 0.0])])], self._judge)
            _finish_compiling()

    def _judge_for(self, options: Options) -> Judge:
        if options not in self._judges:
            if len(self._judges) == _MOST_READERS:
                self._judges.clear()
                self._rivals.clear()
            self._judges[options] = Judge(reader := RowReader(self.model, options))
            if self._rival_model:
                self._rivals[options] = RivalGrammar(reader, self._rival_model)
        return self._judges[options]


class _Later:
    """Ink that was only skimmed. Its chart is made when more than the text is asked for."""

    def __init__(self, ink: Ink, judge: Judge) -> None:
        self.ink, self.judge = ink, judge

    @cached_property
    def page(self) -> PageReading:
        return read_page(self.ink, self.judge.reader)

    def explain(self) -> Explanation:
        return _explain(self.page, self.judge)

    def trees(self) -> list[Node]:
        return _trees(self.page, self.judge.reader)


def _sample_of(ink: Any) -> Sample:
    if isinstance(ink, list) and ink and isinstance(ink[0], Sample):
        raise InkError("this is a list of samples, as read_ink gives. Read them one at a time")
    return ink if isinstance(ink, Sample) else Sample(ink if isinstance(ink, Ink) else ink_from_strokes(ink), "")


def result_of(reading: Judged) -> Result:
    page, judge, verdict = reading
    lines, left_out = line_texts(page, judge.model.symbols)
    explain, trees = partial(_explain, page, judge), partial(_trees, page, judge.reader)
    return Result(page.lines_of(lines), verdict, explain, trees, left_out)


def _finish_compiling() -> None:
    """Once some kernels have been compiled, the others follow, so that no later run waits for them."""
    global _has_rehearsed
    if cache_has_grown() and not _has_rehearsed:
        from hwrec.reading.rehearsal import rehearse

        _has_rehearsed = True
        for recognizer in (Recognizer("alphanumeric"), Recognizer("handwriting")):
            rehearse(recognizer.recognize, recognizer._judge.reader)
        skim_letters([ink_from_strokes([[(0, 0), (0, 1)]])], Recognizer("capitals", expect="letter")._judge)


def _explain(page: PageReading, judge: Judge) -> Explanation:
    from hwrec.reading.explanation import explain  # plain text needs neither of these

    return explain(page, judge)


def _trees(page: PageReading, reader: RowReader) -> list[Node]:
    from hwrec.reading.page.trees import page_trees

    return page_trees(page, reader)
