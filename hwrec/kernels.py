"""How inner loops are compiled.

Kernels are scalar loops over arrays: array expressions and slice assignment cost seconds each to compile, which
a user waits for on the first run.
"""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType, SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from hwrec.arrays import Floats, Ints

F = TypeVar("F", bound=Callable[..., Any])

IMPOSSIBLE = -1e9  # bits; finite, so that sums of it stay ordered


def kernel(function: F) -> F:
    """Compiled on first call, and cached beside the source or, if that is read-only, in the user's cache."""
    try:
        return _compiled(function, cache=True)
    except RuntimeError:  # Numba found nowhere to write
        return _compiled(function)


def inner(function: F) -> F:
    """Called by kernels alone, and cached as a part of them. It counts no references, so it may not make an array."""
    return _compiled(function, no_cpython_wrapper=True, _nrt=False)


def _compiled(function: F, **flags: bool) -> F:
    dispatcher = numba.njit(error_model="numpy", no_cfunc_wrapper=True, no_rewrites=True, **flags)(function)
    # Numba would compile it afresh for each constant that a caller passes.
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda types, named: template(tuple(map(numba.types.unliteral, types)), named)
    return cast(F, dispatcher)


class _Announcer(event.Listener):
    has_spoken = False

    def on_start(self, started: event.Event) -> None:
        if not self.has_spoken and started.data["dispatcher"].py_func.__module__.startswith("hwrec."):
            self.has_spoken = True
            print(
                "hwrec: compiling its kernels, which can take half a minute and is done once",
                file=sys.stderr,
                flush=True,
            )

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())


@kernel
def ascending(keys: Floats, count: int) -> Ints:
    """The order of the first `count` keys, ties by place. A Shell sort: np.argsort takes seconds to compile."""
    order = np.empty(count, np.int64)
    for i in range(count):
        order[i] = i
    gap = count // 2
    while gap > 0:
        for i in range(gap, count):
            item, j = order[i], i
            while j >= gap:
                other = order[j - gap]
                if keys[other] < keys[item] or (keys[other] == keys[item] and other < item):
                    break
                order[j] = other
                j -= gap
            order[j] = item
        gap = 1 if gap == 2 else gap * 5 // 11
    return order


@cache
def _uncompiled(function: Any) -> Any:
    body = function.py_func
    called = {name: body.__globals__.get(name) for name in body.__code__.co_names}
    plain = {name: _uncompiled(value) for name, value in called.items() if hasattr(value, "py_func")}
    return FunctionType(body.__code__, body.__globals__ | plain)


def as_python(function: F) -> F:
    """The same function uncompiled, with all that it calls. This is the only way to call an `inner` from Python."""
    return cast(F, _uncompiled(function))


def as_objects(records: np.ndarray) -> Any:
    """A list of the records, in a form that `as_python` functions read quickly."""
    names = records.dtype.names or ()
    return [SimpleNamespace(**dict(zip(names, values, strict=True))) for values in records.tolist()]
