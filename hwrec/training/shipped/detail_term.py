"""Fits the `detail` term with PyTorch, on strokes and clouds together."""

from collections import deque
from collections.abc import Callable

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from hwrec.kernels import as_python
from hwrec.ratios.detail import CHANNELS, FACTS, GRID, MAPS, STAGES, detail_inputs, places_across
from hwrec.ratios.perceptron import Perceptron
from hwrec.training.context.muon import PRODUCT_TYPE, Muon
from hwrec.training.descent import SMOOTHING
from hwrec.training.material import CHANCE
from hwrec.training.shipped.lessons import Lessons

_WIDTHS, _HIDDEN = (64, 96, 96), 256
_ROUNDS, _ROUNDS_KEPT, _PASSES = 130, 8, 1.7
_ROUND = {False: 24_000, True: 10_000}  # letters, by is_cloud
_BATCH, _RATE, _WEIGHT_DECAY, _DROPOUT, _WARMING_SHARE = 384, 2.5e-3, 0.06, 0.1, 0.02
_THRESHOLD = 0.5  # spreads, under which a unit is idle: the kernel is as quick as its inputs are sparse
_SURE, _SURE_KEPT = 6.0, 0.3  # bits by which the shape term's choice leads; the share of such covers that is learned


class Network(nn.Module):
    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.stages, side, channels = nn.Sequential(), GRID, CHANNELS
        for (window, stride), width in zip(STAGES, _WIDTHS, strict=True):
            slid = nn.Conv2d(channels, width, window, stride, padding=1, bias=False)
            standard = nn.BatchNorm2d(width)
            nn.init.constant_(standard.bias, -_THRESHOLD).requires_grad_(False)
            self.stages.append(nn.Sequential(slid, standard, nn.ReLU(inplace=True)))
            side, channels = as_python(places_across)(side, window, stride), width
        self.hidden, self.last = nn.Linear(side * side * channels + FACTS, _HIDDEN), nn.Linear(_HIDDEN, outputs)
        self.thin = nn.Dropout(_DROPOUT)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        maps = inputs[:, :MAPS].reshape(-1, GRID, GRID, CHANNELS).permute(0, 3, 1, 2)
        cells = self.stages(maps).permute(0, 2, 3, 1).flatten(1)
        return self.last(self.thin(self.hidden(torch.hstack([cells, inputs[:, MAPS:]])).relu()))

    def perceptrons(self) -> tuple[Perceptron, ...]:
        """As the kernel reads it."""
        slid = [fuse_conv_bn_eval(*stage[:2]) for stage in self.eval().stages]
        stages = [_perceptron([(one.weight.permute(0, 2, 3, 1).flatten(1), one.bias)]) for one in slid]
        return *stages, _perceptron([(one.weight, one.bias) for one in (self.hidden, self.last)])


def _perceptron(layers: list[tuple[torch.Tensor, torch.Tensor]]) -> Perceptron:
    sizes = [layers[0][0].shape[1], *(len(biases) for _, biases in layers)]
    blocks = [torch.vstack([weights.T, biases]).ravel() for weights, biases in layers]
    return Perceptron(np.array(sizes), torch.cat(blocks).detach().numpy())


def fit_detail_term(lessons: Lessons, rng: np.random.Generator, report: Callable[[str], None]) -> Network:
    """The model of `lessons` has shape terms, which tell the easy covers from the hard ones."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(rng.integers(1 << 31))
    excess = torch.tensor(np.array([lessons.excess(is_cloud) for is_cloud in (False, True)]), dtype=torch.float32)
    network = Network(excess.shape[1]).to(memory_format=torch.channels_last)
    matrices = [stage[0].weight for stage in network.stages] + [network.hidden.weight]
    others = set(network.parameters()) - set(matrices)
    optimizers = [
        Muon(matrices, _RATE, _WEIGHT_DECAY),
        torch.optim.AdamW([one for one in network.parameters() if one in others], _RATE, fused=True),
    ]
    kept: deque[tuple[torch.Tensor, torch.Tensor, torch.Tensor]] = deque(maxlen=2 * _ROUNDS_KEPT)
    for done in range(_ROUNDS):
        kept.extend(fresh := [_examples(lessons, is_cloud, rng) for is_cloud in (False, True)])
        count, total = sum(len(own[0]) for own in fresh), 0.0
        steps = max(int(_PASSES * count / _BATCH), 1)
        share = steps * _BATCH / sum(len(own[0]) for own in kept)
        picks = [torch.randint(len(own[0]), (int(share * len(own[0])) + 1,)) for own in kept]
        inputs, labels, clouds = (
            torch.cat([column[own] for column, own in zip(columns, picks, strict=True)])
            for columns in zip(*kept, strict=True)
        )
        for step, batch in enumerate(torch.randperm(len(labels))[: steps * _BATCH].view(steps, -1)):
            with torch.autocast("cpu", enabled=torch.bfloat16 == PRODUCT_TYPE):
                outputs = network(inputs[batch].to(PRODUCT_TYPE))
            loss = nn.functional.cross_entropy(
                outputs + excess[clouds[batch]], labels[batch], label_smoothing=SMOOTHING
            )
            loss.backward()
            progress, total = (done + step / steps) / _ROUNDS, total + loss.item()
            for optimizer in optimizers:
                optimizer.param_groups[0]["lr"] = _RATE * min(progress / _WARMING_SHARE, 1 - progress)
                optimizer.step()
                optimizer.zero_grad()
        report(f"fitting the detail term: round {done + 1} of {_ROUNDS}, {count} covers, loss {total / steps:.3f}")
    return network


def _examples(
    lessons: Lessons, is_cloud: bool, rng: np.random.Generator
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Inputs, outputs, and `is_cloud` for each. Thinning ignores the labels, so it changes no odds."""
    shape, inputs, labels = lessons.model.perceptron("shape", is_cloud), [], []
    for chart, covers, found in lessons.covers(_ROUND[is_cloud], is_cloud, rng):
        ratios = np.sort(chart.shape_values(covers, shape))
        lead = np.maximum(ratios[:, -1] - np.maximum(ratios[:, -2], 0), -ratios[:, -1])
        chosen = np.flatnonzero((lead < _SURE) | (rng.random(len(lead)) < _SURE_KEPT))
        inputs.append(detail_inputs(chart.row_ink, covers, chosen))
        labels.append(found[chosen] - CHANCE)
    outputs = torch.from_numpy(np.concatenate(labels))
    return torch.from_numpy(np.concatenate(inputs)).bfloat16(), outputs, torch.full_like(outputs, is_cloud)
