"""The selected objects as trees for the terminal, with each composition's rule and bits."""

import io
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from hwrec.export.exporter import Exporter
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import terminal_text
from hwrec.reading.result import Node, PointRange, Result

NEVER_WRAPPED = 1_000_000  # columns


class Trees(Exporter[str]):
    gives_reasons = True

    def render(self, sample: Sample, result: Result, y_is_up: bool) -> str:
        summary = f"{result.status}, confidence {result.confidence:.3f}, {result.bits_saved:.1f} bits saved"
        tree = Tree(_line((sample.id, "dim"), (result.text.replace("\n", " / "), "bold"), (summary, "")))
        if result.reason:
            tree.add(_line((result.status, "yellow"), (result.reason, "")))
        for node in result.objects:
            _add(tree, node)
        if result.unexplained:
            tree.add(_line(("unexplained", "yellow"), (_ranges(result.unexplained), "dim")))
        for other in result.alternatives:
            tree.add(_line(("or", "dim"), (other.text.replace("\n", " / "), ""), (f"{other.extra_bits:+.1f} bits", "")))
        if comparison := result.comparison:
            branch = tree.add(Text(str(comparison)))
            for node in comparison.result.objects if comparison.result and comparison.differences else ():
                _add(branch, node)
        page = io.StringIO()
        Console(file=page, width=NEVER_WRAPPED, force_terminal=self.in_colour).print(tree)
        return page.getvalue()

    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        return (part for part in parts if not isinstance(part, Failure))


def _add(parent: Tree, node: Node) -> None:
    shares = ", ".join(f"{name} {bits:+.1f}" for name, bits in node.terms.items()) if len(node.terms) > 1 else ""
    branch = parent.add(
        _line(
            (node.label, "bold"),
            (node.rule or "", "cyan"),
            (f"{node.energy:+.1f} bits" if node.rule else "", "green" if node.energy >= 0 else "red"),
            (shares and f"({shares})", "dim"),
            (f"saves {node.bits_saved:.1f}" if node.children else "", ""),
            (_ranges(node.points or []), "dim"),
        )
    )
    for child in node.children:
        _add(branch, child)


def _line(*fields: tuple[str, str]) -> Text:
    return Text("  ").join(Text(terminal_text(text), style) for text, style in fields if text)


def _ranges(ranges: list[PointRange]) -> str:
    return " ".join(f"{stroke}:{first}" + (f"-{last}" if last > first else "") for stroke, first, last in ranges)
