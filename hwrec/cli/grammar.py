"""`hwrec grammar check` and `hwrec grammar show`."""

from collections.abc import Sequence

import click

from hwrec.cli.messages import say
from hwrec.cli.output import Destination, format_by_extension, open_output
from hwrec.errors import OptionError
from hwrec.grammar.drawing import draw_rules
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.hints import did_you_mean
from hwrec.grammar.lattice_schema import Row
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.schema import Layout
from hwrec.markup import terminal_text
from hwrec.reading.options import DEFAULT_GRAMMAR

FORMATS = {"text": "txt", "svg": "svg"}  # and their extensions

grammar_argument = click.argument("name", metavar="[NAME|PATH]", default=DEFAULT_GRAMMAR)


@click.group()
def grammar() -> None:
    """Check or show a grammar: a shipped name, a YAML file, or a folder that `hwrec train` made."""


@grammar.command()
@grammar_argument
def check(name: str) -> None:
    """Report mistakes, rules that could never match, and written numbers that fitted ones override."""
    # These load Numba, which `show` can do without.
    from hwrec.grammar.lint import lint
    from hwrec.grammar.model import build_model
    from hwrec.grammar.overrides import describe_overrides, fitted_for

    loaded = load_grammar(name)
    if problems := lint(loaded):
        for problem in problems:
            say(str(problem))
        raise click.exceptions.Exit(1)
    if loaded.rules(Layout):
        build_model(loaded, fitted_for(loaded))  # reads the fitted numbers and the word list
    labels, learned = {d.label for d in loaded.declared}, sum(d.is_variant for d in loaded.declared)
    summary = f"{loaded.name}: ok, {len(loaded.declared)} rules for {len(labels)} labels"
    with open_output(None) as stream:
        print(terminal_text(summary + (f", {learned} of them learned" if learned else "")), file=stream)
        for remark in describe_overrides(loaded):
            print(terminal_text(remark), file=stream)


@grammar.command()
@grammar_argument
@click.option("--label", "labels", multiple=True, metavar="LABEL", help="Only this label's rules. May be repeated.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), help="Default text; with -o, by its extension.")
@click.option("-o", "--output", metavar="FILE", help="Write here instead of standard output.")
def show(name: str, labels: tuple[str, ...], form: str | None, output: str | None) -> None:
    """List the rules, or draw those of the symbols as SVG."""
    loaded = load_grammar(name)
    declared = _with_labels(loaded, labels)
    form = form or format_by_extension(output, FORMATS)
    if form == "svg" and not any(isinstance(d.rule, Layout) for d in declared):
        raise OptionError("only the layouts of symbols can be drawn, and there are none here. Use --format text")
    path, _ = Destination(output, [str(file) for file in loaded.files], FORMATS[form]).groups[0]
    with open_output(path) as stream:
        stream.write(draw_rules(loaded, declared) if form == "svg" else _listing(declared))


def _with_labels(loaded: Grammar, labels: Sequence[str]) -> list[Declared]:
    """The rules of `labels`, or of every label, with each label's rules together."""
    by_label: dict[str, list[Declared]] = {}
    for d in loaded.declared:
        by_label.setdefault(d.label, []).append(d)
    for label in labels:
        if label not in by_label:
            raise OptionError(f'{loaded.name} has no rule for "{label}".{did_you_mean(label, by_label)}')
    return [d for label in dict.fromkeys(labels or by_label) for d in by_label[label]]


def _listing(declared: Sequence[Declared]) -> str:
    rows = [
        [
            terminal_text(d.id),
            d.binding,
            terminal_text(f"{d.file.name}:{d.line}"),
            terminal_text(_recipe(d)),
        ]
        for d in declared
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


def _recipe(d: Declared) -> str:
    recipe = " + ".join("|".join(choice) for choice in d.rule.constituents())
    if isinstance(d.rule, Row):
        return f"{recipe}, spelling {' '.join(d.rule.words)}"
    return recipe + (" (learned)" if d.is_variant else "")
