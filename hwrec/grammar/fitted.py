"""The numbers that training fits, kept apart from the rules. The file is NumPy's .npz, read without pickle."""

import hashlib
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import GrammarError
from hwrec.grammar.schema import Layout, Meet
from hwrec.ratios.context import Term, weight_shapes
from hwrec.ratios.strand_features import SIGNATURE

FORMAT = 1

Statements = dict[str, list[float]]
# What the shipped rules said, for files that do not record it themselves.
_FIRST_STATEMENTS: Statements = {
    "advance": [0, 0.2],
    "baseline": [0, 0.1],
    "height": [0, 0.15],
    "slant": [0, 0.3],
    "gap": [0.4],
}


@dataclass(slots=True)
class FittedForm:
    share: float  # Q(rule | label)
    means: Floats  # (slots, 6)
    covariances: Floats  # (slots, 6, 6)


@dataclass(slots=True)
class Fitted:
    forms: dict[str, FittedForm] = field(default_factory=dict)  # by rule_key
    numbers: dict[str, list[float]] = field(default_factory=dict)  # of junctions, strings, gaps, chance and confidence
    shape_labels: list[str] = field(default_factory=list)  # the outputs of the shape perceptrons after chance
    perceptrons: dict[str, tuple[list[int], Floats]] = field(default_factory=dict)  # layer sizes and weights
    stated: Statements = field(default_factory=dict)  # what the rules said in training; see overrides.py
    context: Term | None = None
    stand_ins: dict[str, str] = field(default_factory=dict)  # the term's one character for a symbol of several


def rule_key(label: str, rule: Layout | Meet) -> str:
    """Changes when a rule's parts or distribution are edited, so that numbers fitted to the old rule lapse."""
    content = list(rule.parts.values()) if isinstance(rule, Layout) else [rule.touch, rule.distribution]
    stated = json.loads(msgspec.json.encode(content), parse_int=float)
    return f"{label}/{rule.name}#{hashlib.sha256(json.dumps(stated).encode()).hexdigest()[:8]}"


def save_fitted(fitted: Fitted, path: Path) -> None:
    forms = fitted.forms.values()
    header = {
        "format": FORMAT,
        "forms": {key: [form.share, len(form.means)] for key, form in fitted.forms.items()},
        "numbers": fitted.numbers,
        "stated": fitted.stated,
        "shape_labels": fitted.shape_labels,
        "stand_ins": fitted.stand_ins,
        "perceptrons": {name: sizes for name, (sizes, _) in fitted.perceptrons.items()},
    }
    if term := fitted.context:
        header["context"] = {"features": SIGNATURE, "symbols": term.symbols, "accents": term.accents}
    arrays: dict[str, np.ndarray] = {
        "header": np.frombuffer(json.dumps(header).encode(), np.uint8),
        "means": np.concatenate([np.zeros((0, 6)), *(form.means for form in forms)], dtype=np.float32),
        "covariances": np.concatenate([np.zeros((0, 6, 6)), *(form.covariances for form in forms)], dtype=np.float32),
        **{name: weights.astype(np.float16) for name, (_, weights) in fitted.perceptrons.items()},
        **{f"context {name}": weights.astype(np.float16) for name, weights in (term.weights if term else {}).items()},
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_fitted(path: Path | None) -> Fitted:
    if path is None:
        return Fitted()
    try:
        with np.load(path, allow_pickle=False) as file:
            header = json.loads(file["header"].tobytes())
            if header["format"] != FORMAT:
                raise GrammarError(
                    f"{path}: has format {header['format']}, and this hwrec reads {FORMAT}. Upgrade hwrec"
                )
            fitted = Fitted(numbers=header["numbers"], shape_labels=header["shape_labels"])
            fitted.stated, fitted.stand_ins = header.get("stated", _FIRST_STATEMENTS), header.get("stand_ins", {})
            means, covariances, first = file["means"].astype(float), file["covariances"].astype(float), 0
            for key, (share, count) in header["forms"].items():
                fitted.forms[key] = FittedForm(share, means[first : first + count], covariances[first : first + count])
                first += count
            for name, sizes in header["perceptrons"].items():
                weights = file[name].astype(np.float32)
                if len(weights) != np.dot(np.add(sizes[:-1], 1), sizes[1:]):
                    raise ValueError(f"{name} has the wrong size")
                fitted.perceptrons[name] = sizes, weights
            fitted.context = _context_term(file, **header["context"]) if "context" in header else None
            return fitted
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise GrammarError(f"{path}: cannot be read as fitted numbers ({error}). Train it again") from None


def _context_term(file: Mapping[str, np.ndarray], features: str, symbols: str, accents: str) -> Term:
    shapes = weight_shapes(len(symbols), len(accents))
    weights = {name: file[f"context {name}"].astype(np.float32) for name in shapes}
    if features != SIGNATURE or any(weights[name].shape != shape for name, shape in shapes.items()):
        raise ValueError("its context term was fitted on other features")
    return Term(symbols, accents, weights)
