"""Binds the steps of a plan that work on a page."""

from hwrec.bindings.blocks.chart import PageChart
from hwrec.bindings.blocks.columns import ComposeColumns
from hwrec.bindings.blocks.lists import ComposeLists
from hwrec.bindings.blocks.paragraphs import ComposeLabels, ComposeParagraphs
from hwrec.bindings.blocks.stack import StackBlocks
from hwrec.bindings.blocks.tables import ComposeTables
from hwrec.engine.chart import Binding
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.plan import Step
from hwrec.grammar.schema import Columns, Label, List, Paragraph, Stack, Table


def page_binding(grammar: Grammar, step: Step) -> Binding[PageChart] | None:
    declared = step.rules[0]
    match rule := declared.rule:
        case Table():
            return ComposeTables(declared, rule, [one for _, listed in grammar.rules(List) for one in listed.leaders])
        case List():
            return ComposeLists(declared, rule)
        case Label():
            return ComposeLabels(declared, rule)
        case Paragraph():
            return ComposeParagraphs(declared, rule)
        case Columns():
            return ComposeColumns(declared, rule)
        case Stack():
            return StackBlocks(declared, rule)
    return None
