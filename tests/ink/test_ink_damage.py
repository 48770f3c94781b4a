"""Damaged and oversized input gives a one-line message, never a traceback."""

import gzip
import io
import os
import random

import numpy as np
import pytest

from hwrec import read_ink
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.ink.limits import MAX_BLANK_LINES, MAX_BYTES, MAX_POINTS
from hwrec.ink.reading import Failure, read_source
from hwrec.ink.writing import write_samples

MUTATIONS = int(os.environ.get("HWREC_MUTATIONS", 12))  # of each file
SPLINTERS = [b"", b"null", b"NaN", b"1e999", b"-", b"[]", b"{}", b'"', b"'", b",", b"\n", b"<", b"\xff", b"0", b"("]
LARGEST_MUTATED_BYTES = 60_000


def mutated(data, rng):
    if rng.random() < 0.15:
        return data[: rng.randrange(len(data))]
    for _ in range(rng.randint(1, 3)):
        # The start of a file holds most of its structure.
        place = rng.randrange(min(len(data), rng.choice([200, 2000, len(data)])))
        data = data[:place] + rng.choice([*SPLINTERS, rng.randbytes(1)]) + data[place + rng.choice([0, 1, 1, 4]) :]
    return data


def check_mutations(saved, name, data):
    rng = random.Random(name)
    for _ in range(MUTATIONS):
        path = saved(name, mutated(data, rng))
        for item in read_source(path):
            if isinstance(item, Failure):
                assert item.message.startswith(str(path)) and "\n" not in item.message
            else:
                assert np.isfinite(item.ink.points).all() and item.ink.starts[-1] == len(item.ink.points)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("format", WRITE_FORMATS)
def test_our_own_files_mutated(saved, format):
    records = '{"label": "T", "strokes": [[[0, 0], [8, 1.5]], [[4, 9]]]}\n{"points": [[1, 2], [3, 4]]}'
    text = io.StringIO()
    write_samples(read_ink(saved("clean.jsonl", records)), format, text)
    check_mutations(saved, f"a.{format}", text.getvalue().encode())


@pytest.mark.filterwarnings("error")
def test_real_files_mutated(shared, saved):
    for path in sorted((shared / "formats").glob("*/**/*.*")):
        data = path.read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        if len(data) <= LARGEST_MUTATED_BYTES:
            check_mutations(saved, path.name, data)


def doubling_svg():
    groups = "".join(f'<g id="g{n}"><use href="#g{n + 1}"/><use href="#g{n + 1}"/></g>' for n in range(40))
    return f"<svg>{groups}</svg>"


OVERSIZED = {
    "points.json": (lambda: '{"strokes": [[' + "[1,2]," * 2 * MAX_POINTS + "[1,2]]]}", "1,000,000 points"),
    "points.csv": (lambda: "1,2\n" * (MAX_POINTS + 9), "1,000,000 rows of points"),
    "points.inkml": (lambda: "<ink><trace>" + "1 2," * MAX_POINTS + "1 2</trace></ink>", "1,000,000 points"),
    "points.svg": (lambda: f'<svg><path d="M0 0{"q1 1 2 0" * 200_000}"/></svg>', "1,000,000 points"),
    "points.pbm": (lambda: "P1 1001 1000 " + "1" * 1_001_000, "1,000,000 points"),
    "spaces.jsonl.gz": (lambda: gzip.compress(b" " * 2**20) * (MAX_BYTES // 2**20 + 1), "MB, decompressed"),
    "blank.jsonl.gz": (lambda: gzip.compress(b"\n" * (MAX_BLANK_LINES + 9)), "blank lines"),
    "tags.xml": (lambda: "<ink>" + "<a/>" * MAX_POINTS, "XML tags"),
    "deep.json": (lambda: "[" * 100_000, "nested deeper"),
    "deep.xml": (lambda: "<ink>" + "<traceGroup>" * 1000, "nested deeper"),
    "loop.inkml": (lambda: '<ink><context xml:id="a" contextRef="#a"/></ink>', "nested deeper"),
    "doubling.svg": (doubling_svg, "repeated by <use>"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_input_past_a_limit_is_refused(refusal, name):
    make, message = OVERSIZED[name]
    assert message in refusal(name, make())
