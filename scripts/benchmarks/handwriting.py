"""Ordinary handwriting, under the default grammar."""

import string

from benchmarks.bench import LETTER, WORD, Bench, Rows, letters_in, milliseconds, percent, shown

SETS: dict[str, tuple[str, ...]] = {
    "words-print": WORD,
    "words-joined": WORD,
    "sentences": (),
    "numbers": (),
    "lower": (*LETTER, "--alphabet", string.ascii_lowercase),
    "words": WORD,
    "overlap": WORD,
    "clutter": WORD,
    "cloud-words": WORD,
}
TIMED = ("words-joined", "sentences")


def handwriting(bench: Bench) -> Rows:
    """Character error, and the time of `hwrec recognize` after start-up."""
    yield "set", "options", "ignoring case", "with case", "calibration error", "time per letter"
    for name, options in SETS.items():
        records = bench.records(name)
        figures, time = bench.evaluate(records, *options), ""
        if name in TIMED:
            some = records[:: len(records) // 300 or 1]
            time = milliseconds(bench.seconds_after_start(bench.file(some), *options) / letters_in(some))
        errors = (percent(figures[key]["value"]) for key in ("character_error_without_case", "character_error"))
        yield name, shown(options), *errors, f"{figures['calibration']['expected_error']:.3f}", time
