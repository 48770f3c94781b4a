"""One word written to each format gives one text."""

import io
import json

from hwrec import Recognizer, read_ink
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.ink.writing import write_samples


def spelled(document, stroke, point):
    def write(strokes):
        return document.format(
            "".join(stroke.format("".join(point.format(x=x, y=y, up=-y) for x, y in points)) for points in strokes)
        )

    return write


def as_columns(strokes):
    return [list(zip(*points, strict=True)) for points in strokes]


FOREIGN = {
    "a.dat": spelled(".COORD X Y\n{}", ".PEN_DOWN\n{}.PEN_UP\n", "{x} {up}\n"),
    "a.xopp": spelled("<xournal><page><layer>{}</layer></page></xournal>", "<stroke>{}</stroke>", "{x} {y} "),
    "a.s": spelled("(character (strokes {}))", "({})", "({x} {y})"),
    "a.xml": spelled("<Gesture>{}</Gesture>", "<Stroke>{}</Stroke>", '<Point X="{x}" Y="{y}"/>'),
    "unparted.txt": spelled("{}", "{}", "{x} {y}\n"),
    "a.ndjson": lambda strokes: json.dumps({"drawing": as_columns(strokes)}),
    "a.jiix": lambda strokes: json.dumps({"items": [{"X": xs, "Y": ys} for xs, ys in as_columns(strokes)]}),
    "pad.json": lambda strokes: json.dumps([{"points": [{"x": x, "y": y} for x, y in each]} for each in strokes]),
    "a.excalidraw": lambda strokes: json.dumps({"elements": [{"type": "freedraw", "points": s} for s in strokes]}),
}


def test_every_format_reads_hello(examples, saved):
    (hello,) = read_ink(examples / "hello.json")
    texts = {name: write([stroke.tolist() for stroke in hello.ink.strokes]) for name, write in FOREIGN.items()}
    for format in WRITE_FORMATS:
        write_samples([hello], format, stream := io.StringIO())
        texts[f"own.{format}"] = stream.getvalue()
    recognizer = Recognizer()
    read = {name: recognizer.recognize(read_ink(saved(name, text))[0].ink.strokes).text for name, text in texts.items()}
    assert read == dict.fromkeys(texts, "HELLO")
