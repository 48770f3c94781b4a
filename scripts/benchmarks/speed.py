"""Time per letter, and how time and memory grow with the input."""

from itertools import cycle, islice

from benchmarks import handwriting
from benchmarks.accuracy import SETS
from benchmarks.bench import CAPITALS, LETTER, LETTER_SETS, Bench, Rows, letters_in, milliseconds, peak_megabytes, shown
from benchmarks.peers import TESSERACT_MODES, tesseract, z_seconds
from benchmarks.scenes import stacked

LEAST_LETTERS = 8000  # a small set is repeated, so that the noise of start-up does not show
JSON_LINES = ("--format", "jsonl")
STREAM_SAMPLES = 100_000


def per_letter(bench: Bench) -> Rows:
    """`hwrec recognize` on one core, reading and printing included, start-up not. Z is Zinnia's time per letter."""
    z = z_seconds(bench)
    yield "set", "options", "default grammar", "in Z", "`--grammar capitals`", "in Z", "Tesseract, in Z"
    for name, options in [*SETS.items(), ("words", (*SETS["words"], *JSON_LINES))]:
        records = bench.records(name)
        records *= -(-bench.count(LEAST_LETTERS) // letters_in(records))
        path = bench.file(records)
        times = [
            bench.seconds_after_start(path, *grammar, *options) / letters_in(records) for grammar in ((), CAPITALS)
        ]
        has_peer = name in TESSERACT_MODES and options == SETS[name]
        peer = f"{tesseract(bench, name).seconds_per_letter / z:.1f}" if has_peer else ""
        yield name, shown(options), *(cell for time in times for cell in (milliseconds(time), f"{time / z:.1f}")), peer
    for name in handwriting.TIMED:
        options, records = handwriting.SETS[name], bench.records(name)
        time = bench.seconds_after_start(bench.file(records), *options) / letters_in(records)
        yield name, shown(options), milliseconds(time), f"{time / z:.1f}", "", "", ""
    yield "Zinnia, on all the letters", "", milliseconds(z), "1", "", "", ""


def scale(bench: Bench) -> Rows:
    """Time after start-up, and the peak memory of the whole process."""
    yield "input", "letters", "time per letter", "peak memory"
    page = bench.records("pages")[0]
    for copies in (1, 10):
        # As many letters either way, so that the times are equally sharp.
        records = [stacked(page, copies)] * (bench.count(20) // copies or 1)
        seconds = bench.seconds_after_start(bench.file(records)) / letters_in(records)
        memory = peak_megabytes("recognize", bench.file(records[:1]))
        name = "a page" if copies == 1 else f"a page {copies} times as long"
        yield name, f"{letters_in(records[:1]):,}", milliseconds(seconds), f"{memory:.0f} MB"
    for count in (bench.count(STREAM_SAMPLES) // 100, bench.count(STREAM_SAMPLES)):
        path = bench.file(islice(cycle(bench.records(*LETTER_SETS)), count))
        yield "a stream", f"{count:,}", "", f"{peak_megabytes('recognize', *LETTER, stdin=path):.0f} MB"
