"""Reads a row held to one text: by the usual steps and at the usual prices, but with nothing pruned early."""

from copy import copy

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import LETTER_FLOOR, ComposeStrings, MatchLayouts, MatchRuns
from hwrec.bindings.string_table import StringTable
from hwrec.bindings.strings import words_of
from hwrec.engine.chart import Binding, Stage, aggregate
from hwrec.grammar.grammar import parts_below
from hwrec.grammar.model import Model
from hwrec.language.pattern import Automaton
from hwrec.reading.row_reader import RowReader, RowReading

Words = list[list[str]]  # of symbols

_BEAM = 256
# The beam drops a reading that falls far behind, as this one may well. So it is shown only a share of any great loss.
_GREAT_LOSS, _SHARE_SHOWN, _LEAST_GAP = -8.0, 0.1, -20.0


def read_held(chart: RowChart, reader: RowReader, words: Words, rivals: Flags) -> RowReading | None:
    """`chart` is fresh, and `rivals` are composed in it too. None if the symbols cannot all be composed in order."""
    symbols = reader.model.symbols
    wanted = np.isin(symbols, [symbol for word in words for symbol in word])
    for bindings, recurs in reader.stages:
        widened = [
            _widened(binding, wanted | rivals) for binding in bindings if not isinstance(binding, ComposeStrings)
        ]
        aggregate([Stage(widened, recurs)], chart)
    found = np.flatnonzero(wanted[chart.letters["symbol"]])
    if not len(found):
        return None
    if reader.options.expect == "letter" or not reader.strings.is_declared:
        return reader.as_lone_letter(chart, int(found[chart.letters["saving"][found].argmax()]))

    strings, shown = copy(reader.strings), chart.letters.copy()
    prices = strings.linking.prices.copy()
    prices["least_gap"] = np.maximum(prices["least_gap"], _LEAST_GAP)
    strings.linking = strings.linking._replace(prices=prices)
    shown["saving"] = np.maximum(shown["saving"], _GREAT_LOSS + _SHARE_SHOWN * (shown["saving"] - _GREAT_LOSS))
    readings = strings.compose(shown, chart.pieces, _held_to(words, symbols, strings.automaton), chart.usual, _BEAM)
    if not len(readings.savings):
        return None
    chart.strings = StringTable(strings, chart.letters, chart.letter_refs, len(chart.pieces), chart.usual, readings)
    chart.strings.joins = chart.joins
    return RowReading(chart, words_of(readings.first()), [chart.strings.stretch(readings.first())])


def _held_to(words: Words, symbols: tuple[str, ...], usual: Automaton) -> Automaton:
    """Accepts only `words`. A gap is priced by whether a space could stand in it, so those of `usual` lead nowhere."""
    space = len(symbols)
    spelled = [number for word in words for number in (*map(symbols.index, word), space)][:-1]
    dead_end, state = len(spelled) + 1, 0
    following = np.full((dead_end + 1, space + 1), -1)
    for place, number in enumerate(spelled):
        following[place, space] = dead_end if usual.following[state, space] >= 0 else -1
        following[place, number], state = place + 1, usual.following[state, number]
    return Automaton(following, np.arange(dead_end + 1) == len(spelled))


def _widened(binding: Binding[RowChart], wanted: Flags) -> Binding[RowChart]:
    if not isinstance(binding, MatchLayouts):
        return binding
    binding = copy(binding)
    binding.search = Search(wanted, np.inf, 4 * LETTER_FLOOR)
    if isinstance(binding, MatchRuns):
        binding.matched = binding.matched & _with_parts(binding.model, wanted)
    return binding


def _with_parts(model: Model, symbols: Flags) -> Flags:
    texts = set(np.compress(symbols, model.symbols))
    labels = parts_below([label for label, rule in model.layouts if rule.text(label) in texts], model.grammar.declared)
    return np.isin(model.symbols, [rule.text(label) for label, rule in model.layouts if label in labels])
