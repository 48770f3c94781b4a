"""Descends the `context` term's loss with PyTorch. A step's examples depend only on the seed and the step's number."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from hwrec.arrays import Flags
from hwrec.ratios.context import Inputs, Operations, Term, forward, weight_shapes
from hwrec.training.context.material import Material
from hwrec.training.context.muon import PRODUCT_TYPE, Muon
from hwrec.training.context.sums import Batch, Shares, batch_of, judge, weigh
from hwrec.training.context.written import Example

LETTERS_IN_STEP = 720
_RATE, _WEIGHT_DECAY = 4e-3, 0.1
_WARMING_STEPS, _COOLING_SHARE = 60, 0.5
_AVERAGED_STEPS = 100
_DROPOUT, _NOISE_VALUES = 0.08, 1 << 23
_ROLE_WEIGHT = 0.5
_SURE_LOSS = 1.0  # nats a letter, under which an alignment is trusted
_OUTLIER_TIMES, _OUTLIER_NATS = 2.5, 14.0  # times the usual loss, and more: a wrong label, or rows run together
_HEADS = ("symbols", "marks", "roles")
_PRECISE = {f"{name} bias" for name in (*_HEADS, "run")}  # they keep running sums and energies in float32


class Trainer:
    def __init__(self, material: Material, seed: int) -> None:
        torch.manual_seed(seed)
        self.material, self.seed, self.steps = material, seed, 0
        self.symbols, self.accents = material.drawer.symbols, material.drawer.accents
        shapes = weight_shapes(len(self.symbols), len(self.accents))
        self.weights = {name: _initial(name, shape) for name, shape in shapes.items()}
        rng = np.random.default_rng(seed)
        usual = self._batch(material.batch(10 * LETTERS_IN_STEP, lambda words: [[]] * len(words), rng))
        self.weights["usual features"] = torch.from_numpy(usual.inputs.features.mean(axis=0))
        self.averaged = {name: weight.detach().clone() for name, weight in self.weights.items()}
        hidden = [name for name, shape in shapes.items() if len(shape) == 2 and name not in _HEADS]
        others = [weight for name, weight in self.weights.items() if name not in hidden and weight.requires_grad]
        self.optimizers = [
            Muon([self.weights[name] for name in hidden], _RATE, _WEIGHT_DECAY),
            torch.optim.AdamW(others, _RATE, (0.9, 0.98), weight_decay=0.01, fused=True),
        ]
        # Masks are cut from one table: drawing them afresh would take a tenth of the time.
        self.noise = ((torch.rand(_NOISE_VALUES) > _DROPOUT) / (1 - _DROPOUT)).to(PRODUCT_TYPE)

    def step(self, total_steps: int) -> float:
        """Returns the loss of a letter. The total may change until the rate begins to fall."""
        rng = np.random.default_rng([self.seed, self.steps])

        def rectify(values: torch.Tensor) -> torch.Tensor:
            start = rng.integers(_NOISE_VALUES - values.numel())
            return values.to(PRODUCT_TYPE).relu() * self.noise[start : start + values.numel()].view_as(values)

        batch = self._batch(self.material.batch(LETTERS_IN_STEP, self.align, rng))
        weights = {name: weight if name in _PRECISE else _cheap(weight) for name, weight in self.weights.items()}
        inputs = Inputs(*(_cheap(torch.from_numpy(values)) for values in batch.inputs))
        outputs = forward(weights, inputs, _ON_TORCH._replace(rectify=rectify))
        values, totals = torch.hstack(outputs[:3]), outputs.symbols.logsumexp(1)
        shares = weigh(batch, values.detach().numpy(), totals.detach().numpy())
        _drop_outliers(batch, shares)
        roles = functional.nll_loss(outputs.roles, torch.from_numpy(batch.roles), reduction="sum")
        # The derivative of a log-sum over interpretations by an energy is the share of them in which it counts.
        torch.autograd.backward(
            [totals, values, _ROLE_WEIGHT * roles],
            [torch.from_numpy(shares.free), torch.from_numpy(shares.spelled).neg_(), None],
        )
        torch.nn.utils.clip_grad_norm_(self.weights.values(), LETTERS_IN_STEP)
        self.steps += 1
        cooling = (total_steps + 1 - self.steps) / (_COOLING_SHARE * total_steps)
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = _RATE * min(self.steps / _WARMING_STEPS, 1, cooling)
            optimizer.step()
            optimizer.zero_grad()
        for name, weight in self.weights.items():
            self.averaged[name].lerp_(weight.detach(), 1 / min(1 + self.steps / 10, _AVERAGED_STEPS))
        return _letter_loss(batch, shares)

    def loss(self, examples: Sequence[Example]) -> float:
        return _letter_loss(*self._judge(examples))

    def align(self, words: Sequence[Example]) -> list[list[Flags]]:
        """For each word of one row, the nodes of each letter; none where the term is unsure."""
        batch, shares = self._judge(words)
        aligned: list[list[Any]] = []
        for k, (word, row) in enumerate(zip(words, batch.rows, strict=True)):
            runs = shares.places[batch.letter_starts[k] : batch.letter_starts[k + 1]]
            nodes, letters = np.arange(len(word.rows[0].nodes))[:, None], []
            for run in runs if shares.losses[k] < _SURE_LOSS * len(runs) else []:
                first, last = (ends[run] - batch.strand_starts[k] for ends in (batch.inputs.firsts, batch.inputs.lasts))
                strands = row.strands[first : last + 1]
                letters.append(((strands["first_node"] <= nodes) & (nodes <= strands["last_node"])).any(axis=1))
            aligned.append(letters)
        return aligned

    def term(self) -> Term:
        return Term(self.symbols, self.accents, {name: weight.numpy() for name, weight in self.averaged.items()})

    def save(self, path: Path) -> None:
        state = self.steps, self.weights, self.averaged, [optimizer.state_dict() for optimizer in self.optimizers]
        torch.save(state, unfinished := path.with_suffix(".part"))
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        self.steps, weights, self.averaged, states = torch.load(path)
        for name, weight in weights.items():
            self.weights[name].data.copy_(weight)
        for optimizer, state in zip(self.optimizers, states, strict=True):
            optimizer.load_state_dict(state)

    def _batch(self, examples: Sequence[Example]) -> Batch:
        return batch_of([example.labelled() for example in examples], self.symbols, self.accents)

    def _judge(self, examples: Sequence[Example]) -> tuple[Batch, Shares]:
        batch = self._batch(examples)
        return batch, judge(batch, self.term().weights)[1]


_ON_TORCH = Operations(
    torch.relu,
    lambda values: functional.layer_norm(values, values.shape[1:]),
    lambda values: values.log_softmax(1),
    lambda values, rows: values.index_select(0, rows),
    torch.hstack,
)


def _initial(name: str, shape: tuple[int, ...]) -> torch.Tensor:
    if len(shape) == 1:
        return torch.full(shape, -5.0 if name == "symbols bias" else 0.0, requires_grad=True)
    is_quiet = name in _HEADS or name.endswith("back")
    return (torch.randn(shape) * (0.3 if is_quiet else 1.0) / shape[0] ** 0.5).requires_grad_()


def _cheap(values: torch.Tensor) -> torch.Tensor:
    return values.to(PRODUCT_TYPE) if values.is_floating_point() else values


def _letter_loss(batch: Batch, shares: Shares) -> float:
    is_spelled = np.isfinite(shares.losses)
    return float(shares.losses[is_spelled].sum() / np.diff(batch.letter_starts)[is_spelled].sum())


def _drop_outliers(batch: Batch, shares: Shares) -> None:
    usual = _letter_loss(batch, shares) * np.diff(batch.letter_starts)
    run_starts = np.searchsorted(batch.inputs.firsts, batch.strand_starts)
    for k in np.flatnonzero(shares.losses > _OUTLIER_TIMES * usual + _OUTLIER_NATS):
        shares.free[run_starts[k] : run_starts[k + 1]] = shares.spelled[run_starts[k] : run_starts[k + 1]] = 0
