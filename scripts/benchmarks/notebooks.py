"""Pages: real notebooks, blocks laid out from real words, drawings, and long inputs."""

import csv
import json
import re
from collections import Counter, defaultdict
from functools import partial
from html import unescape

import numpy as np

from benchmarks.bench import (
    CAPITALS,
    HELLO,
    REPEATS,
    Bench,
    Record,
    Rows,
    cpu_timed,
    hwrec,
    peak_megabytes,
    percent,
    run,
)
from benchmarks.layouts import BLOCKS, Layout, Strokes, drawings, paragraph
from benchmarks.scenes import stacked

WORD_SETS = ("words", "words-print", "words-joined")
PAGES, DRAWING_SEEDS = 60, 5  # of each kind
LEAST_WORDS = 15  # of a writer
REAL_DRAWINGS = (
    "notebooks/doodle.rmn",
    "formats/quickdraw",
    "formats/signature_pad",
    "formats/excalidraw",
    "formats/xournal/strokes.xopp",
    "formats/inkml/word_output.xml",
    "formats/inkml/onenote_web.xml",
)


def transcribed(bench: Bench) -> Rows:
    """Words of the model-labelled transcriptions that are not read, ignoring case and the marks around them."""
    yield "page", "words", "missed", "found by `pdftotext -bbox`, of those read"
    totals = np.zeros(4, int)
    with (bench.data / "notebooks" / "files.tsv").open() as listing:
        for name, says, *_ in list(csv.reader(listing, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
            if not says.startswith("("):
                path, pdf = bench.data / "notebooks" / name, bench.scratch / "page.pdf"
                wanted, text = _words(says.replace("\\n", " ")), " ".join(one["text"] for one in _read(path))
                hwrec("recognize", path, "-o", pdf)
                found = Counter(map(unescape, re.findall(r">(.*)</word>", run("pdftotext", "-bbox", pdf, "-"))))
                read = Counter(text.split())
                counts = wanted.total(), (wanted - _words(text)).total(), (read & found).total(), read.total()
                totals += counts
                yield name, str(counts[0]), str(counts[1]), f"{counts[2]} of {counts[3]}"
    yield "all", str(totals[0]), percent(totals[1] / totals[0]), f"{totals[2]} of {totals[3]}"


def blocks(bench: Bench) -> Rows:
    """Pages laid out from one writer's words: capitals, print and joined words in turn."""
    yield (
        "layout",
        "pages",
        "with blocks out of order",
        "with words out of order",
        "with other blocks than were laid out",
        "words missed",
    )
    for name, (lay_out, kinds) in BLOCKS.items():
        pages = _blank_pages(bench, bench.count(PAGES))
        for page in pages:
            lay_out(page, 0.0)
        results = _read_strokes(bench, [page.strokes for page in pages])
        disordered = [
            str(sum(not _is_in_order(page, result[level]) for page, result in zip(pages, results, strict=True)))
            for level in ("blocks", "words")
        ]
        other = sum([block["kind"] for block in result["blocks"]] != kinds for result in results)
        wanted = [_words(" ".join(label for label, _ in page.words)) for page in pages]
        missed = sum((words - _words(result["text"])).total() for words, result in zip(wanted, results, strict=True))
        yield name, str(len(pages)), *disordered, str(other), percent(missed / sum(map(Counter.total, wanted)))


def false_words(bench: Bench) -> Rows:
    """Words that are read in drawings. The made ones are synthetic."""
    yield "drawings", "pages", "words a page", "most on a page"

    def row(name: str, counts: list[int]) -> tuple[str, ...]:
        return name, str(len(counts)), f"{np.mean(counts):.2f}", str(max(counts))

    for name in REAL_DRAWINGS:
        yield row(name, [len(result["words"]) for result in _read(bench.data / name)])
    made = [one for seed in range(bench.count(DRAWING_SEEDS)) for _, one in drawings(np.random.default_rng(seed))]
    yield row("made, alone", [len(result["words"]) for result in _read_strokes(bench, made)])
    pages, tops = _blank_pages(bench, len(made)), []
    for page, strokes in zip(pages, made, strict=True):
        tops.append(paragraph(page, 0.0) + 2)
        page.strokes += [stroke - np.concatenate(strokes).min(axis=0) + (2, tops[-1] + 1) for stroke in strokes]
    results = zip(_read_strokes(bench, [page.strokes for page in pages]), tops, strict=True)
    yield row("made, under a paragraph", [sum(word["box"][3] > top for word in one["words"]) for one, top in results])


def long_inputs(bench: Bench) -> Rows:
    """Processor time after start-up, and the peak memory of the whole process."""
    yield "input", "time", "peak memory"
    page, pdf = bench.all_records("pages")[0], ("-o", bench.scratch / "long.pdf")

    def costs(path: object, *options: object) -> tuple[str, str]:
        whole, start = (
            min(cpu_timed(partial(hwrec, "recognize", one, *options)) for _ in range(bench.count(REPEATS)))
            for one in (path, HELLO)
        )
        return f"{whole - start:.2f} s", f"{peak_megabytes('recognize', path, *options):.0f} MB"

    for count in (bench.count(10), bench.count(100)):
        yield f"{count} dense pages to PDF", *costs(bench.file([page] * count), *pdf)
    for count in (1, bench.count(10)):
        cloud = {"points": np.concatenate(stacked(page, count)["strokes"]).tolist()}
        yield f"one cloud of {count} dense pages, as capitals", *costs(bench.file([cloud]), *CAPITALS)


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def _read(path: object) -> list[Record]:
    return [json.loads(line) for line in hwrec("recognize", path, "--format", "jsonl").splitlines()]


def _read_strokes(bench: Bench, pages: list[Strokes]) -> list[Record]:
    return _read(bench.file({"strokes": [stroke.round(3).tolist() for stroke in strokes]} for strokes in pages))


def _blank_pages(bench: Bench, count: int) -> list[Layout]:
    hands: list[list[list[Record]]] = []  # by set and writer
    for name in WORD_SETS:
        by_writer = defaultdict(list)
        for record in bench.all_records(name):
            by_writer[record["writer"]].append(record)
        hands.append([own for own in by_writer.values() if len(own) >= LEAST_WORDS])
    sets = [hands[seed % len(hands)] for seed in range(count)]
    return [Layout(own[seed // len(hands) % len(own)], np.random.default_rng(seed)) for seed, own in enumerate(sets)]


def _is_in_order(page: Layout, found: list[Record]) -> bool:
    """Of its blocks or its words. It goes by where the words lie, however they are spelled."""
    middles = np.array([middle for _, middle in page.words])
    boxes = [one["box"] for one in found]
    order = [k for box in boxes for k in np.flatnonzero(((box[:2] < middles) & (middles < box[2:])).all(axis=1))]
    return order == sorted(order)
