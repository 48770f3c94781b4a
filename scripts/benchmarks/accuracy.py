"""Character error on the dev sets."""

from benchmarks.bench import CAPITALS, LETTER, LETTER_SETS, WORD, Bench, Rows, percent, shown, with_interval
from benchmarks.peers import TESSERACT_MODES, tesseract, zinnia

# Each dev set and what the reader is told of it.
SETS: dict[str, tuple[str, ...]] = {
    "letters-unipen": LETTER,
    "letters-digilets": LETTER,
    "words": WORD,
    "overlap": WORD,
    "clutter": WORD,
    "lines": (),
    "pages": (),
    "cloud-letters": LETTER,
    "cloud-words": WORD,
}
PEERS = ("Zinnia", "Tesseract")
NO_LEXICON = (*CAPITALS, *WORD, "--lexicon", "none")
VARIATIONS: list[tuple[str, tuple[str, ...]]] = [
    *((name, CAPITALS) for name in (*LETTER_SETS, "words")),
    *((name, NO_LEXICON) for name in ("words", "overlap", "clutter")),
    *((name, ()) for name in ("words", "pages")),
    ("words", WORD),
    ("digits", ("--grammar", "digits", *LETTER)),
]


def beside_peers(bench: Bench) -> Rows:
    """Character error with `--grammar capitals`, and its 95% interval by writer."""
    yield "set", "options", "hwrec", "no spaces", "top-3", "calibration error", "errors in least sure 10%", *PEERS
    for name, options in SETS.items():
        figures = bench.evaluate(bench.records(name), *CAPITALS, *options)
        yield (
            name,
            shown(options),
            with_interval(figures["character_error"]),
            percent(figures["character_error_without_spaces"]["value"]),
            percent(figures["top_3"]),
            f"{figures['calibration']['expected_error']:.3f}",
            percent(figures["calibration"]["errors_in_least_confident_tenth"]),
            percent(zinnia(bench, name).error if name in LETTER_SETS else None),
            percent(tesseract(bench, name).error if name in TESSERACT_MODES else None),
        )


def under_options(bench: Bench) -> Rows:
    """Character error with no hint, with no lexicon and with the other grammars."""
    yield "set", "options", "character error"
    for name, options in VARIATIONS:
        yield name, shown(options), with_interval(bench.evaluate(bench.records(name), *options)["character_error"])
