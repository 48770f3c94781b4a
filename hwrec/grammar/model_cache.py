"""Keeps built models in the user's cache folder, since building one takes longer than reading a page."""

import hashlib
import os
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec
import numpy as np
import platformdirs

from hwrec.bindings.layout.records import Forms
from hwrec.grammar.grammar import Declared, Grammar, Rival
from hwrec.grammar.locate import locate
from hwrec.grammar.model import Model, build_model, word_list_path
from hwrec.grammar.overrides import fitted_for
from hwrec.grammar.schema import HANDWRITING_RULES, Layout, Terms
from hwrec.language.spelling import Words
from hwrec.ratios.context import Term
from hwrec.ratios.perceptron import Perceptron
from hwrec.sources import source_digest
from hwrec.system.drafts import drafting

_SOURCE = source_digest(Path(__file__))
_CACHE_LINE = 64  # bytes
_MOST_ENTRIES = 16
_AnyRule = reduce(or_, HANDWRITING_RULES)


class _Header(msgspec.Struct):
    stamp: str
    name: str
    primitive: tuple[str, float]
    declared: list[tuple[str, _AnyRule, int, int, bool]]  # type: ignore[valid-type]
    terms: Terms
    fitted: str | None
    files: list[str]
    rival: Rival | None
    numbers: dict[str, list[float]]
    symbols: tuple[str, ...]
    layouts: list[int]
    perceptrons: dict[str, list[int]]
    context: tuple[str, str, list[str]] | None


def load_model(name_or_path: str | Path) -> Model:
    path = locate(name_or_path)
    entry = platformdirs.user_cache_path("hwrec") / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:24]}.npz"
    with suppress(Exception):  # missing, stale, or damaged in any of the ways that a zip file can be
        return _read(entry)
    from hwrec.grammar.loading import load_grammar  # a cached model needs no YAML parser

    grammar = load_grammar(path)
    stamp = _stamp(grammar)
    model = build_model(grammar, fitted_for(grammar))
    if not model.is_lattice:
        with suppress(OSError):
            _write(model, stamp, entry)
    return model


def fingerprint(grammar: Grammar) -> str:
    """A hash of the rules, fitted numbers and word list."""
    digest = hashlib.sha256()
    for path in filter(None, (*grammar.files, grammar.fitted, word_list_path(grammar))):
        with suppress(FileNotFoundError):  # whoever reads the file says that it is missing
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _stamp(grammar: Grammar) -> str:
    """Changes with the grammar's files, with the files that its includes could find, and with the program."""
    folders = sorted({path.parent for path in grammar.files})
    neighbours = [sorted(name for name in os.listdir(folder) if name.endswith(".yaml")) for folder in folders]
    return f"{fingerprint(grammar)} {neighbours} {_SOURCE}"


def _write(model: Model, stamp: str, entry: Path) -> None:
    grammar = model.grammar
    places = {id(d.rule): k for k, d in enumerate(grammar.declared)}
    header = _Header(
        stamp,
        grammar.name,
        (grammar.primitive, grammar.primitive_bits),
        [(d.label, d.rule, grammar.files.index(d.file), d.line, d.is_variant) for d in grammar.declared],
        grammar.terms,
        str(grammar.fitted) if grammar.fitted else None,
        list(map(str, grammar.files)),
        grammar.rival,
        model.numbers,
        model.symbols,
        [places[id(rule)] for _, rule in model.layouts],
        {name: perceptron.sizes.tolist() for name, perceptron in model.perceptrons.items()},
        model.context and (*model.context[:2], list(model.context.weights)),
    )
    weights = [perceptron.weights for perceptron in model.perceptrons.values()]
    weights += model.context.weights.values() if model.context else ()
    arrays = [model.kinds, model.symbol_table, model.trigrams, *model.forms, *model.words, *weights]
    entry.parent.mkdir(parents=True, exist_ok=True)
    with drafting(entry) as draft, draft.open("wb") as file:
        np.savez(file, np.frombuffer(msgspec.json.encode(header), np.uint8), *arrays, allow_pickle=False)
    for stale in sorted(entry.parent.glob("*.npz"), key=os.path.getmtime)[:-_MOST_ENTRIES]:
        stale.unlink()


def _read(entry: Path) -> Model:
    with np.load(entry, allow_pickle=False) as file:
        arrays = (_aligned(file[name]) for name in file.files)
        header = msgspec.json.decode(next(arrays).tobytes(), type=_Header)
        files = tuple(map(Path, header.files))
        declared = tuple(Declared(label, rule, files[k], line, flag) for label, rule, k, line, flag in header.declared)
        grammar = Grammar(header.name, *header.primitive, declared, header.terms, None, files, header.rival)
        grammar = replace(grammar, fitted=Path(header.fitted)) if header.fitted else grammar
        if header.stamp != _stamp(grammar):
            raise ValueError("stale")
        kinds, symbol_table, trigrams = next(arrays), next(arrays), next(arrays)
        forms, words = Forms(*(next(arrays) for _ in Forms._fields)), Words(*(next(arrays) for _ in Words._fields))
        perceptrons = {name: Perceptron(np.array(sizes), next(arrays)) for name, sizes in header.perceptrons.items()}
        term = header.context and Term(*header.context[:2], {name: next(arrays) for name in header.context[2]})
    layouts = [(d.label, d.rule) for k in header.layouts if isinstance((d := declared[k]).rule, Layout)]
    return Model(
        grammar, header.numbers, header.symbols, layouts, kinds, forms, perceptrons, symbol_table, trigrams, words, term
    )


def _aligned(array: np.ndarray) -> np.ndarray:
    """NumPy's files forget that records are aligned, and Numba would compile the kernels again for the difference.

    Weights are read in vectors, which load more slowly across two lines of the processor's cache.
    """
    if array.dtype == np.float32:
        room = np.empty(array.size + _CACHE_LINE // array.itemsize, array.dtype)
        placed = room[-room.ctypes.data % _CACHE_LINE // array.itemsize :][: array.size].reshape(array.shape)
        placed[...] = array
        return placed
    fields = [(name, array.dtype[name]) for name in array.dtype.names or ()]
    return array.view(np.dtype(fields, align=True)) if fields else array
