"""What the learned ratio terms and the string rules are worth, and what greedy selection loses."""

import numpy as np

from benchmarks.bench import CAPITALS, LETTER, LETTER_SETS, WORD, Bench, Rows, percent
from hwrec import Recognizer, read_ink
from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_steps import LETTER_FLOOR
from hwrec.grammar.locate import SHIPPED
from hwrec.language.word_list import read_word_list
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader
from tests.engine.exact import greedy_gaps

SELECTIONS = [("capitals-loose", 1), ("capitals-loose", 10), ("capitals-loose", 100), ("capitals", 8)]


def parts_alone(bench: Bench) -> Rows:
    """Character error with no shape term and no first stage: on fitted rules, and on the hand-written ones alone."""
    grammars = ("capitals-parts", "capitals-written")
    yield "set", *(f"`{grammar}`" for grammar in grammars)
    for name in (*LETTER_SETS, "words", "overlap"):
        options = LETTER if name in LETTER_SETS else WORD
        figures = (
            bench.evaluate(bench.records(name), "--grammar", grammar, "--jobs", 2, *options) for grammar in grammars
        )
        yield name, *(percent(one["character_error"]["value"]) for one in figures)


def shape_share(bench: Bench) -> Rows:
    """The shape term's share of the lead that a lone capital has over its runner-up, summed over the letters."""
    yield "set", "share of the lead", "leads that it agrees with"
    recognizer = Recognizer("capitals", expect="letter")
    reader = RowReader(recognizer.model, recognizer.options)
    for name in LETTER_SETS:
        leads = []
        for sample in read_ink(bench.file(bench.records(name))):
            chart = read_page(sample.ink, reader).rows[0].chart
            rivals = chart.compose(
                chart.covers, chart.shapes, reader.model.forms, Search(reader.allowed, np.inf, 4 * LETTER_FLOOR)
            )
            if len(rivals.letters) > 1:
                second, first = np.sort(rivals.letters, order="saving")[-2:]
                leads.append((first["shape"] - second["shape"], first["saving"] - second["saving"]))
        by_shape, in_all = np.transpose(leads)
        yield name, percent(by_shape.sum() / in_all.sum()), percent(float(np.mean(by_shape > 0)))


def selection(bench: Bench) -> Rows:
    """Greedy selection against the exact optimum of the same chart. `capitals-loose` has no string rules."""
    yield "set", "grammar", "restarts", "character error", "mean gap", "within 1 bit"
    for name in ("words", "overlap"):
        records = bench.records(name)
        for grammar, restarts in SELECTIONS:
            error = bench.evaluate(records, *WORD, "--grammar", grammar, "--restarts", restarts)["character_error"]
            gaps = greedy_gaps(Recognizer(grammar, expect="word", restarts=restarts), read_ink(bench.file(records)))
            cells = percent(error["value"]), f"{abs(gaps.mean()):.2f} bits", percent(float(np.mean(gaps <= 1)))
            yield name, f"`{grammar}`", str(restarts), *cells


def lexicon_on_codes(bench: Bench) -> Rows:
    """Character error on the labels that are in no word list, with and without the default lexicon."""
    listed = read_word_list(SHIPPED / "english.txt.gz", Recognizer().symbols)
    yield "set", "samples", "default lexicon", "`--lexicon none`"
    for name in ("overlap", "clutter"):
        records = [record for record in bench.records(name) if record["label"] not in listed]
        figures = (bench.evaluate(records, *CAPITALS, *WORD, *options) for options in ((), ("--lexicon", "none")))
        yield name, str(len(records)), *(percent(one["character_error"]["value"]) for one in figures)
