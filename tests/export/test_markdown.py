import json

import pytest
from made_pages import everything
from writing import write

from hwrec.export.formats import exporter_type
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.look import Look, Typed
from hwrec.ink.sample import Sample
from hwrec.markup import markdown_text
from hwrec.reading.options import Options
from hwrec.reading.recognizer import Recognizer

EVERYTHING = """\
THE FIRST ONE\x20\x20
IS READ DOWN\x20\x20
TO ITS END

AND THEN THE\x20\x20
NEXT IS READ\x20\x20
IN TURN

| ITEM | COST |
| --- | --- |
| GREEN TEA | 250 |
| BREAD | 375 |

- [ ] MILK
- [x] FRESH BREAD
- [ ] TEA

1. WASH
2. DRY

START

END
"""


def exported(format, *samples):
    exporter, recognizer = exporter_type(format)(Options()), Recognizer("alphanumeric")
    parts = [exporter.render(sample, recognizer.recognize(sample), False) for sample in samples]
    return "".join(exporter.assemble(parts, len(parts) > 1))


def test_every_kind_of_block():
    sample = Sample(ink_from_strokes(everything()), "page")
    assert exported("markdown", sample) == EVERYTHING
    blocks = json.loads(exported("json", sample))["blocks"]
    assert blocks[2]["rows"][1] == ["GREEN TEA", "250"]
    assert blocks[3]["items"][1] == {"marker": "ticked", "leader": "", "text": "FRESH BREAD", "level": 0}


def test_typed_text_keeps_its_place_and_several_pages_have_headings():
    typed = [Typed("# <b>Plans</b>", 0, -100, 40), Typed("[x] paid", 0, 400, 40), Typed("• *soon*", 0, 450, 40)]
    sample = Sample(ink_from_strokes(write("BUY MILK")), "my_notes", look=Look((0, -200, 900, 600), typed=typed))
    page = "## my\\_notes\n\n\\# \\<b\\>Plans\\</b\\>\n\nBUY MILK\n\n- [x] paid\n- \\*soon\\*\n"
    assert exported("markdown", sample, sample) == f"{page}\n{page}"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("![a](b) `c` | $d$", r"!\[a\](b) \`c\` \| \$d\$"),
        ("    - 5 - 3", r"\- 5 - 3"),
        ("1984. Then 2.5", r"1984\. Then 2.5"),
        ("===", r"\==="),
        ("R&D &lt;", r"R&D \&lt;"),
        ("a\nb\x1b", r"a\\nb\\x1b"),
    ],
)
def test_text_stays_text(text, shown):
    assert markdown_text(text) == shown
