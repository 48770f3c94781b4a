"""How inner loops are compiled and cached. All use of Numba's internals is here; pyproject.toml bounds its version.

Kernels are scalar loops over arrays: array expressions and slice assignment cost seconds each to compile, which
a user waits for on the first run.
"""

import hashlib
import inspect
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial, wraps
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from llvmlite import ir
from numba import extending
from numba.core import caching, cgutils, codegen, compiler, event, serialize
from numba.core.runtime import rtsys
from numba.core.typing import templates

from hwrec.arrays import Floats, Ints
from hwrec.sources import PACKAGE, source_digest
from hwrec.system.drafts import drafting

F = TypeVar("F", bound=Callable[..., Any])

IMPOSSIBLE = -1e9  # bits; finite, so that sums of it stay ordered

_MOST_BUILDS = 24  # kept of one kernel: other argument types, processors and versions of hwrec may share a folder
_CHECKSUM_BYTES = 4


def kernel(function: F) -> F:
    """Compiled on first call, and cached until its module, or a hwrec module which that imports, changes."""
    return _cached(function, _Whole)


def chaining(function: F) -> F:
    """A kernel that does little but call other kernels. They are optimized already, so it is not."""
    return _cached(function, _Chain)


def _cached(function: F, library: type) -> F:
    dispatcher: Any = _compiled(function, library)
    with suppress(OSError):  # a function that was typed at a prompt has no source to follow
        dispatcher._cache = _Cache(function)
    return cast(F, dispatcher)


def inner(function: F) -> F:
    """Called by kernels alone, and cached as a part of them. It counts no references, so it may not make an array."""
    return _compiled(function, _Part, no_cpython_wrapper=True, _nrt=False)


def allocating(function: F) -> F:
    """An `inner` that may make arrays."""
    return _compiled(function, _Part, no_cpython_wrapper=True, _nrt=True)


def _compiled(function: F, library: type, **flags: Any) -> F:
    class Pipeline(compiler.Compiler):
        def __init__(self, typing: Any, target: Any, _: None, *rest: Any) -> None:
            super().__init__(typing, target, library(target.codegen(), function.__name__), *rest)
            self.state.library.enable_object_caching()

    flags = {"error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True, "no_rewrites": True} | flags
    dispatcher = numba.njit(pipeline_class=Pipeline, **flags)(function)
    # Numba would compile it afresh for each constant that a caller passes.
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda types, named: template(tuple(map(numba.types.unliteral, types)), named)
    return cast(F, dispatcher)


class _Whole(codegen.JITCodeLibrary):
    """The code of a kernel. What it calls is private to it, so LLVM may inline that or drop unused arguments."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout  # and no more: the passes over the whole do the rest

    def _optimize_final_module(self) -> None:
        _make_private(self._final_module)
        super()._optimize_final_module()


class _Chain(codegen.JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        _make_private(self._final_module)


def _make_private(module: Any) -> None:
    for function in module.functions:
        if function.linkage.name == "linkonce_odr" and function.name.startswith("_ZN"):
            function.linkage = "internal"


class _Part(codegen.JITCodeLibrary):
    """The code of a function that only kernels call. It is optimized and turned to machine code in those alone."""

    codegen = SimpleNamespace(set_env=lambda name, environment: None)  # which would make machine code of it

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class _Cache(caching.NullCache):
    """One file for each build of a kernel, named by all that the build depends on.

    Numba's own cache overlooks changes to other modules, and fails on a damaged file or a full disk.
    """

    has_grown = False

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__name__}"
        self._source = source_digest(Path(inspect.getfile(function)))  # now, while the files hold what was imported

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # all that loading needs: refreshing the context would import the whole compiler
        for folder in _cache_folders():
            with suppress(OSError):
                content = (folder / self._file_name(signature, context.codegen())).read_bytes()
                build = content[_CHECKSUM_BYTES:]
                if build and content[:_CHECKSUM_BYTES] == _checksum(build):  # damaged machine code would crash
                    return _rebuilt(context, *pickle.loads(build))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            raise TypeError(f"{self._name} cannot be cached: pass its large arrays as arguments")
        build = serialize.dumps(compiled._reduce())
        folder = _cache_folders()[-1]
        with suppress(OSError):
            with drafting(folder / self._file_name(signature, compiled.codegen)) as draft:
                draft.write_bytes(_checksum(build) + build)
            _Cache.has_grown = True
            for stale in sorted(folder.glob(f"{self._name}-*.nbc"), key=os.path.getmtime)[:-_MOST_BUILDS]:
                stale.unlink()

    def _file_name(self, signature: Any, codegen: Any) -> str:
        tools = sys.version, numba.__version__, np.__version__, codegen.magic_tuple(), numba.config.BOUNDSCHECK
        key = f"{self._source} {list(map(_spelled, signature))} {tools}"
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.nbc"


def _rebuilt(context: Any, library: tuple[str, str, tuple[bytes, bytes]], function: Any, *rest: Any) -> Any:
    """Numba would parse a kernel's bitcode, which only a caller that is being compiled needs. It gets a stub."""
    name, kind, (machine_code, bitcode) = library
    stub = codegen.ll.parse_assembly(f'define void @"{function.llvm_cpython_wrapper_name}"() {{ ret void }}')
    compiled = compiler.CompileResult._rebuild(
        context, (name, kind, (machine_code, stub.as_bitcode())), function, *rest
    )
    compiled.library._get_module_for_linking = partial(codegen.ll.parse_bitcode, bitcode)
    return compiled


def cache_has_grown() -> bool:
    """Whether this process has compiled a kernel, and kept it for later ones."""
    return _Cache.has_grown


def _spelled(argument_type: Any) -> str:
    """A type's name. That of a named tuple leaves out the fields, which a kernel reads by their place."""
    if isinstance(argument_type, numba.types.BaseTuple):
        return f"{argument_type} {getattr(argument_type, 'fields', '')} {list(map(_spelled, argument_type))}"
    return str(argument_type)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


@cache
def _cache_folders() -> list[Path]:
    """Where builds are looked for. They are saved in the last, which is the first that can be written."""
    chosen = [Path(numba.config.CACHE_DIR)] if numba.config.CACHE_DIR else []
    folders = [*chosen, PACKAGE / "__pycache__", platformdirs.user_cache_path("hwrec") / "kernels"]
    for count, folder in enumerate(folders, 1):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folders[:count]
    return folders


class _Announcer(event.Listener):
    has_spoken = False

    def on_start(self, started: event.Event) -> None:
        if not self.has_spoken and str(started.data["dispatcher"].py_func.__module__).startswith("hwrec."):
            self.has_spoken = True
            if os.access(_cache_folders()[-1], os.W_OK | os.X_OK):
                outlook = "and is done once"
            else:
                outlook = "on every start until NUMBA_CACHE_DIR names a folder that can be written"
            print(f"hwrec: compiling its kernels, which can take a minute {outlook}", file=sys.stderr, flush=True)

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())


# Lanes are float32 numbers that a kernel holds in vector registers, which have room for seven such. LLVM would not
# keep the sums of a matrix product there by itself, and NumPy's product repacks the weights for every few rows.
LANES = 64 if "+avx512f" in (numba.config.CPU_FEATURES or codegen.get_host_cpu_features()) else 16
Lanes = Any
_VECTOR, _PLACES = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(32), LANES)


class _LanesType(numba.types.Type):
    pass


_LANES, _FLOATS = _LanesType("Lanes"), numba.float32[::1]
_SIZE_FIELD, _DATA_FIELD = 2, 4  # of an array, as Numba lays it out
extending.register_model(_LanesType)(lambda models, kind: extending.models.PrimitiveModel(models, kind, _VECTOR))


def _on_lanes(result: Any, *arguments: Any) -> Callable[[Callable[..., Any]], Any]:
    """Makes a function for kernels out of one that writes its instructions."""

    def declare(write: Callable[..., Any]) -> Any:
        @wraps(write)
        def operation(*_: Any) -> None:
            raise TypeError(f"only kernels may call {write.__name__}")

        class Typing(templates.ConcreteTemplate):
            key, cases = operation, (result(*arguments),)

        templates.infer_global(operation, numba.types.Function(Typing))
        extending.lower_builtin(operation, *arguments)(lambda _, builder, __, values: write(builder, *values))
        return operation

    return declare


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(None), value, _PLACES.element(0))
    return builder.shuffle_vector(first, first, _PLACES(None))


def _reach(builder: Any, array: Any, start: Any, end: Any) -> tuple[Any, Any, Any]:
    """Where lanes lie in an array; whether they all lie before `end`; and which do."""
    count = builder.sub(end, start)
    address = builder.bitcast(builder.gep(builder.extract_value(array, _DATA_FIELD), [start]), _VECTOR.as_pointer())
    counts = _spread(builder, builder.trunc(count, _PLACES.element), _PLACES)
    are_within = builder.icmp_signed("<", _PLACES(list(range(LANES))), counts)
    return address, builder.icmp_signed(">=", count, count.type(LANES)), are_within


def _masked(builder: Any, action: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    name = f"llvm.masked.{action}.v{LANES}f32.p0"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


@_on_lanes(_LANES, _FLOATS, numba.intp)
def load_lanes(builder: Any, array: Any, start: Any) -> Lanes:
    """Called as `load_lanes(array, start)`. Those past the array's end are 0."""
    address, is_whole, are_within = _reach(builder, array, start, builder.extract_value(array, _SIZE_FIELD))
    lanes = cgutils.alloca_once(builder, _VECTOR)
    with builder.if_else(is_whole, likely=True) as (whole, partly):
        with whole:
            builder.store(builder.load(address, align=4), lanes)
        with partly:
            builder.store(
                _masked(builder, "load", _VECTOR, address, _PLACES.element(4), are_within, _VECTOR(None)), lanes
            )
    return builder.load(lanes)


@_on_lanes(numba.void, _FLOATS, numba.intp, numba.intp, _LANES)
def store_lanes(builder: Any, array: Any, start: Any, end: Any, lanes: Any) -> None:
    """Called as `store_lanes(array, start, end, lanes)`. Those from `end` on are left out."""
    address, is_whole, are_within = _reach(builder, array, start, end)
    with builder.if_else(is_whole, likely=True) as (whole, partly):
        with whole:
            builder.store(lanes, address, align=4)
        with partly:
            _masked(builder, "store", ir.VoidType(), lanes, address, _PLACES.element(4), are_within)


@_on_lanes(_LANES, _LANES, numba.float32, _LANES)
def add_product(builder: Any, sums: Any, factor: Any, lanes: Any) -> Lanes:
    """Called as `add_product(sums, factor, lanes)`."""
    product = builder.fmul(_spread(builder, factor, _VECTOR), lanes, flags=["contract"])
    return builder.fadd(sums, product, flags=["contract"])


@_on_lanes(_LANES, _LANES, numba.float32)
def at_least(builder: Any, lanes: Any, least: Any) -> Lanes:
    """Called as `at_least(lanes, least)`."""
    floor = _spread(builder, least, _VECTOR)
    return builder.select(builder.fcmp_ordered("<", lanes, floor), floor, lanes)


@allocating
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
