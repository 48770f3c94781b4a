"""Markdown as GitHub reads it: paragraphs, lists, tick boxes and tables. Among several samples, each has a heading."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from hwrec.export.exporter import Exporter
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import markdown_text
from hwrec.reading.result import Block, ListItem, Marker, Result

Page = tuple[str, list[str]]  # an id and its blocks

_HARD_BREAK = "  \n"
_FULL_LINE, _FEW_WORDS = 0.7, 3  # a line was wrapped if it is so long beside the longest, which has more words
_BOXES = {"open": "[ ] ", "ticked": "[x] "}
_TYPED_SIGNS: dict[str, Marker] = {"• ": "bullet", "[ ] ": "open", "[x] ": "ticked"}
_NUMBER = re.compile(r"\d+[.)]")  # the only leaders that Markdown has


class Markdown(Exporter[Page]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> Page:
        if result.fields:
            return sample.id, [_table([["field", "text"], *([name, one.text] for name, one in result.fields.items())])]
        return sample.id, [part for block in result.blocks for part in _block(block) if part]

    def assemble(self, parts: Iterable[Page | Failure], several: bool) -> Iterator[str]:
        gap = ""
        for part in parts:
            if not isinstance(part, Failure):
                id, blocks = part
                for block in [f"## {markdown_text(id)}"] * several + blocks or [""]:
                    yield f"{gap}{block}\n"
                    gap = "\n"


def _block(block: Block) -> Iterator[str]:
    if block.kind == "list":
        yield _list(block.items)
    elif block.kind == "table":
        yield _table(block.rows)
    elif block.kind == "typed":
        yield from _typed(block.text.split("\n"))
    else:
        yield _paragraph(block.text)


def _table(cells: list[list[str]]) -> str:
    head, *rows = ([markdown_text(" ".join(cell.split())) for cell in row] for row in cells if any(row))
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def _paragraph(text: str) -> str:
    """A line that the writer ended early keeps its break."""
    lines = text.split("\n")
    longest = max(lines, key=len)
    least = _FULL_LINE * len(longest) if len(longest.split()) > _FEW_WORDS else len(longest) + 1
    return "".join(markdown_text(line) + ("\n" if len(line) >= least else _HARD_BREAK) for line in lines).rstrip()


def _list(items: list[ListItem]) -> str:
    lines, indents = [], [0]  # for each level so far
    for item in items:
        leader = f"{item.leader}." if item.leader.isdecimal() else item.leader
        is_numbered = bool(_NUMBER.fullmatch(leader))
        sign = f"{leader} " if is_numbered else "- "
        text = item.text if is_numbered or item.marker != "number" else f"{item.leader} {item.text}"
        del indents[item.level + 1 :]
        indents.append(indents[-1] + len(sign))
        own = f"\n{' ' * indents[-1]}".join(map(markdown_text, text.split("\n")))
        lines.append(f"{' ' * indents[-2]}{sign}{_BOXES.get(item.marker, '')}{own}")
    return "\n".join(lines)


def _typed(lines: list[str]) -> Iterator[str]:
    signs = [next((sign for sign in _TYPED_SIGNS if line.startswith(sign)), "") for line in lines]
    for is_list, run in groupby(zip(signs, lines, strict=True), lambda signed: bool(signed[0])):
        if is_list:
            yield _list([ListItem(_TYPED_SIGNS[sign], "", line.removeprefix(sign), 0) for sign, line in run])
        else:
            yield from (markdown_text(line) for _, line in run)
