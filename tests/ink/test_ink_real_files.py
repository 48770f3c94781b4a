import csv

import pytest

from hwrec import read_ink

# The table counts SVG elements; these are the pen strokes in the pictures.
SVG_STROKES = {"maxio_hello": 3, "maxio_split_strokes": 9, "jsdraw_logo": 361, "signature_pad_toSVG": 3}


def counts(samples):
    return sum(len(each.ink.strokes) for each in samples), sum(len(each.ink.points) for each in samples)


def test_every_file_gives_its_listed_counts(shared):
    with open(shared / "formats/files.tsv", encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["points"] != "-"]
    listed = {row["file"]: (int(row["pen_strokes"]), int(row["points"])) for row in rows if "svg/" not in row["file"]}
    assert listed and {name: counts(read_ink(shared / "formats" / name)) for name in listed} == listed


@pytest.mark.parametrize("name", SVG_STROKES)
def test_svg_pieces_join_into_pen_strokes(shared, name):
    assert counts(read_ink(shared / f"formats/svg/{name}.svg"))[0] == SVG_STROKES[name]


def test_unipen_segments_hold_only_their_own_ink(shared):
    samples = read_ink(shared / "formats/unipen/wd190.dat")
    assert [sample.label for sample in samples] == ["BARNABAS", "RECRIMINATORY", "TUNE", "CAPTURE", "SPATULA"]
    assert counts(samples) == (56, 1708)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("inkml/crohme_MfrDB0001.inkml", "1 + 2"),
        ("dollar/mmg_H.xml", "H"),
        ("dollar/unistroke_v01.xml", "v"),
        ("tegaki/latin_d.xml", "d"),
        ("zinnia/hiragana.s", "あ"),
        ("quickdraw/airplane_raw.ndjson", "airplane"),
    ],
)
def test_labels_are_read(shared, name, label):
    assert read_ink(shared / "formats" / name)[0].label == label


def test_two_formats_agree_on_one_character(shared):
    (zinnia,), (tegaki,) = (read_ink(shared / "formats" / n) for n in ("zinnia/character.sexp", "tegaki/character.xml"))
    assert zinnia.ink.points.tolist() == tegaki.ink.points.tolist()
