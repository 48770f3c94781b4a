"""Scenes for the small systems."""

import numpy as np

from hwrec.grammar.loading import load_grammar
from hwrec.ink.sample import Ink
from hwrec.reading.lattice import LatticeReader
from hwrec.reading.options import Options


def read(grammar, points, grid=None, symbols=None, **options):
    points = np.array(points, float).reshape(-1, 2)
    ink = Ink(points, np.array([0, len(points)]), True, symbols, grid)
    return LatticeReader(load_grammar(grammar)).read(ink, Options(**options))


def read_table(table, grammar="laplace"):
    points = [(place, 0) for place, symbol in enumerate(table) if symbol != " "]
    return read(grammar, points, (len(table), 1), table.replace(" ", ""))


def nodes(trees):
    for tree in trees:
        yield tree
        yield from nodes(tree.children)


def indices(ranges):
    return [index for _, first, last in ranges for index in range(first, last + 1)]


def covered(tree):
    return [index for node in nodes([tree]) for index in indices(node.points or ())]
