"""A grammar's `rival` reads again what the grammar is unsure of, and the likelier of the two readings stands.

Their bits cannot be compared, since each learned term has its own scale. Their confidences can.
"""

import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hwrec.errors import GrammarError, HwrecWarning, OptionError
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink
from hwrec.ratios.setting import ENCLOSED, STRANGE
from hwrec.reading.confidence.judge import Judge, Logistic, stored_weights
from hwrec.reading.confidence.verdict import judge_page, verdict_of
from hwrec.reading.page.pages import PageReading, line_texts, read_pages
from hwrec.reading.result import Verdict
from hwrec.reading.row_reader import RowReader, RowReading, word_texts

# "odds" are the log-odds of a reading's words. "price" is what the learned term would lose for each letter, in bits,
# if the grammar kept to the rival's symbols.
OWN_EVIDENCE = ("constant", "odds", "price", "is cloud", "strangeness")
_BOTH_EVIDENCE = (*OWN_EVIDENCE, "rival's odds")
_OF_LETTERS = (*_BOTH_EVIDENCE, "more letters", "overlap")
_UNFITTED = {"odds": -1.0, "price": -0.5, "rival's odds": 1.0}
# A model stores each under "lone-" and its name for a reading of one symbol, and under "string-".
LOGISTICS = {
    "rival-may-win": Logistic(OWN_EVIDENCE, _UNFITTED),
    "rival-wins": Logistic((*_OF_LETTERS, "is free", "is a free code"), _UNFITTED),
    # Where the grammar has read an accent or a sign that the rival lacks.
    "rival-drops-sign": Logistic(_OF_LETTERS, _UNFITTED),
    # Where the two agree, at least but for case.
    "rival-case-wins": Logistic((*_BOTH_EVIDENCE, "is ragged"), _UNFITTED),
}
_WORTH_ASKING = math.log(0.015)  # odds that the rival wins
_LEAST_DOUBT = 1e-3  # keeps log-odds finite
_HOPELESS_PRICE = 6.0  # bits for each letter of a string of strokes: the rival has no symbols for such writing
_JUNK_ODDS = -3.0  # log-odds
_PLAIN_WORD = 4  # letters, since fewer may all be shaped like their capitals
_STRANGE = 8.0  # bits, at which the context term takes one strand in 16 for foreign
_MOST_PRICE = 12.0  # bits


class Judged(NamedTuple):
    page: PageReading
    judge: Judge
    verdict: Verdict

    @property
    def lines(self) -> list[str]:
        return list(filter(None, line_texts(self.page, self.judge.model.symbols)[0]))

    @property
    def words(self) -> list[str]:
        return " ".join(self.lines).split()


def read_and_judge(inks: Sequence[Ink], judge: Judge) -> list[Judged]:
    return [Judged(page, judge, verdict_of(page, judge)) for page in read_pages(inks, judge.reader)]


class RivalGrammar:
    """Under one set of options. Its model is loaded only when some reading is worth asking about."""

    def __init__(self, reader: RowReader, rival_model: Callable[[], Model]) -> None:
        self.reader, self.rival_model, model = reader, rival_model, reader.model
        assert model.grammar.rival
        self.is_shared = reader.allowed & np.isin(model.symbols, model.grammar.rival.symbols)
        outputs = model.forms.outputs
        self.shared_outputs = outputs[self.is_shared & (outputs >= 0)]
        forms = model.forms.forms
        self.is_added_form = (forms["shape"] < 0) & (forms["slots"] > 0)  # written, and never trained
        self.weights = {
            (scope, name): stored_weights(model, f"{scope}-{name}", logistic).tolist()
            for scope in ("lone", "string")
            for name, logistic in LOGISTICS.items()
        }

    @cached_property
    def judge(self) -> Judge | None:
        """None if the options ask for what the rival does not have."""
        alphabet = "".join(np.compress(self.is_shared, self.reader.model.symbols))
        model = self.rival_model()
        with warnings.catch_warnings(action="ignore", category=HwrecWarning):  # words that only the rival cannot spell
            try:
                return Judge(RowReader(model, replace(self.reader.options, alphabet=alphabet)))
            except (GrammarError, OptionError):
                return None

    def settle(self, readings: list[Judged]) -> list[Judged]:
        asked = {
            k: evidence
            for k, own in enumerate(readings)
            if (evidence := self.own_evidence(own)) and self._is_worth_asking(own, evidence)
        }
        if not (asked and self.judge):
            return readings
        settled, others = list(readings), read_and_judge([readings[k].page.ink for k in asked], self.judge)
        for (k, evidence), other in zip(asked.items(), others, strict=True):
            contest = self.contest(own := readings[k], evidence, other)
            if contest and self._wins(own, other, *contest):
                settled[k] = other
        return settled

    def _wins(self, own: Judged, other: Judged, logistic: str, evidence: list[float]) -> bool:
        """An `ok` reading beats a doubtful one, unless the doubt may be of a sign or script that the rival lacks."""
        lifts_doubt = other.verdict.status == "ok" != own.verdict.status
        may_be_foreign = scope_of(own) == "lone" or evidence[OWN_EVIDENCE.index("strangeness")] > _STRANGE
        if lifts_doubt and not may_be_foreign:
            return True
        if own.words == other.words:
            return other.verdict.confidence > own.verdict.confidence and not lifts_doubt
        return self.odds(own, logistic, evidence) > 0

    def _is_worth_asking(self, own: Judged, evidence: list[float]) -> bool:
        _, _, price, is_cloud, _ = evidence
        is_hopeless = price > _HOPELESS_PRICE and not is_cloud and scope_of(own) == "string"
        return _is_ragged(own) or (not is_hopeless and self.odds(own, "rival-may-win", evidence) > _WORTH_ASKING)

    def odds(self, own: Judged, logistic: str, evidence: list[float]) -> float:
        return sum(map(float.__mul__, self.weights[scope_of(own), logistic], evidence))

    def own_evidence(self, own: Judged) -> list[float] | None:
        """None if the reading holds what the rival could only lose: a figure, or a rule that someone added."""
        if not self.is_shared.any() or (own.page.figures and own.page.figures.chosen):
            return None
        if own.page.drawings and not _count(own):
            return None
        model, price, strangeness = self.reader.model, 0.0, 0.0
        weight = model.grammar.terms.learned
        for row in own.page.rows:
            letters = row.symbols
            if self.is_added_form[letters["form"]].any():
                return None
            strange = row.chart.covers.settings[letters["cover"], STRANGE:] if len(letters) else np.zeros(0)
            strangeness = max(strangeness, float(strange.max(initial=0.0)))
            others = letters.compress(~self.is_shared[letters["symbol"]])
            if len(others):
                if model.is_added[others["symbol"]].any() or not (weight and len(self.shared_outputs)):
                    return None
                nearest = row.chart.shapes[others["cover"]][:, self.shared_outputs].max(axis=1)
                price += float((others["shape"] / weight - nearest).clip(0, _MOST_PRICE).sum())
        return [1.0, _word_odds(own), price / max(_count(own), 1), float(own.page.rows[0].chart.is_cloud), strangeness]

    def contest(self, own: Judged, evidence: list[float], other: Judged) -> tuple[str, list[float]] | None:
        """The logistic that decides between two readings, and its evidence. None if the other is no alternative."""
        words, other_words = own.words, other.words
        if not other_words or (own.page.is_y_up and other.verdict.status != "ok"):
            return None
        if _word_count(other) > _word_count(own) and _word_odds(other) < _JUNK_ODDS:
            return None  # any scribble has stretches that look like capitals
        if self.reader.strings.has_pattern and not all(map(self._fits, other.page.rows)):
            return None  # a grammar of capitals takes the small letters of a pattern for those
        if list(map(str.upper, words)) == list(map(str.upper, other_words)):
            is_ragged = _is_ragged(own)
            is_short = 1 < _count(own) < _PLAIN_WORD or (_count(own) == 1 and self.reader.options.expect != "letter")
            if is_short and words != other_words and not (is_ragged or own.page.rows[0].chart.is_cloud):
                return None  # it knows no small letters, and takes any Two or p for capitals
            # It is unsure of a ragged word for the very small forms that make it so.
            return "rival-case-wins", [*evidence, 0.0 if is_ragged else _word_odds(other), float(is_ragged)]
        both = [*evidence, _word_odds(other, unlike=own)]
        both[OWN_EVIDENCE.index("odds")] = _word_odds(own, unlike=other)
        more = math.log((_count(other) + 1) / (_count(own) + 1))
        overlaps = [row.chart.covers.settings[row.symbols["cover"], ENCLOSED] for row in other.page.rows if row.words]
        both += more, float(np.concatenate(overlaps).mean())
        if not {*map(str.upper, "".join(words))}.issubset(self.rival_model().symbols):
            return "rival-drops-sign", both
        is_free = not evidence[OWN_EVIDENCE.index("price")]
        is_code = is_free and any(map(str.isalpha, "".join(words))) and any(map(str.isdigit, "".join(other_words)))
        return "rival-wins", [*both, float(is_free), float(is_code)]

    def _fits(self, row: RowReading) -> bool:
        symbols = self.reader.model.symbols
        words = word_texts(row, self.rival_model().symbols)
        return not words or self.reader.strings.fits([list(map(symbols.index, word)) for word in words])


def _is_ragged(reading: Judged) -> bool:
    """Whether each word changes case after its first letter, as those of a block hand that slips in small forms do."""
    return all(word[1:] not in (word[1:].lower(), word[1:].upper()) for word in reading.words or [""])


def scope_of(own: Judged) -> str:
    return "lone" if _count(own) == 1 else "string"


def _count(reading: Judged) -> int:
    return sum(len(word) for row in reading.page.rows for word in row.words)


def _word_count(reading: Judged) -> int:
    return sum(len(row.words) for row in reading.page.rows)


def _word_odds(reading: Judged, unlike: Judged | None = None) -> float:
    """Their mean, less what a fault of the whole page takes from the least sure. Words that both read tell nothing."""
    odds = _log_odds(reading.verdict.confidence if _count(reading) else 0.0)
    if _word_count(reading) > 1:
        words, shared = judge_page(reading.page, reading.judge).words, {*unlike.words} if unlike else ()
        texts = [word_texts(row, reading.judge.model.symbols) for row in reading.page.rows]
        telling = [word for word in words if texts[word.row][word.place] not in shared] or words
        odds += fmean(_log_odds(word.confidence) for word in telling) - _log_odds(min(words).confidence)
    return odds


def _log_odds(probability: float) -> float:
    return math.log((probability + _LEAST_DOUBT) / (1 - probability + _LEAST_DOUBT))
