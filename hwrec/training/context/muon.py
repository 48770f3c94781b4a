"""Muon (Jordan and others, 2024): momentum whose update of a matrix is made nearly orthogonal.

PyTorch's own always works in bfloat16, which is many times slower than float32 on a processor that lacks it.
"""

from collections.abc import Iterable
from typing import Any

import torch

PRODUCT_TYPE = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
_MOMENTUM = 0.93
_POLYNOMIAL, _ITERATIONS = (3.4445, -4.7750, 2.0315), 4
_LIKE_ADAM = 0.2  # the root mean square of Adam's updates, so that one rate serves both


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[torch.Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM).flatten(1))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.add_(update.reshape(matrix.shape), alpha=-group["lr"] * _LIKE_ADAM * max(update.shape) ** 0.5)


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Newton-Schulz iteration towards the nearest matrix whose singular values are 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    a, b, c = _POLYNOMIAL
    matrix = (matrix / (matrix.norm() + 1e-12)).to(PRODUCT_TYPE)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
