"""Teaches Numba the pointers of `memory`, and what the names in `jit` and `host` compile to."""

from __future__ import annotations

import dis
import operator
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, get_type_hints
from weakref import WeakKeyDictionary

from llvmlite import ir
from numba import types
from numba.core import cgutils, compiler
from numba.core.imputils import RefType, iternext_impl, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
)
from numba.extending import lower_builtin, models, register_model, type_callable

from kabale.native import arena, bounds, checking, host, jit, records
from kabale.native.jit import F
from kabale.native.memory import WORD, Bytes, Ints, Pointer, Record, fields_of

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)
_ADDRESS = _BYTE.as_pointer()
_learnt: set[object] = set()
_translated: WeakKeyDictionary[Any, dict[object, Any]] = WeakKeyDictionary()  # by library


def learn() -> None:
    """Teach Numba the marked functions and the records that have been imported so far."""
    for function in {*jit.MARKED} - _learnt:
        _learn_function(function)
    kinds: list[type[Pointer]] = [Ints, Bytes, *Record.__subclasses__()]
    for kind in (each for each in kinds if each not in _learnt):
        define = _operation(kind, _INT, result=_PointerType(kind))  # as in `Board(address)`
        define(lambda builder, _, address: builder.inttoptr(address, _ADDRESS))
    _learnt.update(jit.MARKED, kinds)


def _learn_function(function: Callable[..., Any]) -> None:
    class Typing(AbstractTemplate):
        key = function

        def generic(self, given: Any, keywords: Any) -> Any:
            return _signature(function)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return call(context, builder, function, signature, values)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(lower)


@cache
def _signature(function: Callable[..., Any]) -> Any:
    *parameters, result = map(_numba_type, get_type_hints(function).values())
    return result(*parameters)


def call(context: Any, builder: Any, function: Any, signature: Any, values: Any) -> Any:
    callee = context.declare_function(builder.module, _translation(context, function))
    types_of = signature.return_type, signature.args
    return context.call_conv.call_function(builder, callee, *types_of, values)[1]  # nothing raises


def _translation(context: Any, function: Any) -> Any:
    """Translate a marked function into the library at hand, unless it is there already.

    Under `njit` each function would be optimised again with every caller above it, and the
    first run would take minutes.
    """
    library, signature = context.active_code_library, _signature(function)
    done = _translated.setdefault(library, {})
    if function not in done:
        # What it calls goes first. Inside Numba's own passes the stack would grow too deep.
        loads = (each for each in dis.get_instructions(function) if each.opname == "LOAD_GLOBAL")
        for named in (function.__globals__.get(each.argval) for each in loads):
            if isinstance(named, FunctionType) and named in _learnt:
                _translation(context, named)
        flags = compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.no_rewrites, flags.nrt = True, False
        flags.error_model, flags.forceinline = "numpy", function.inline
        twin = FunctionType(function.__code__, function.__globals__ | _BUILT_IN)
        contexts, shape = (context.typing_context, context), (signature.args, signature.return_type)
        done[function] = compiler.compile_extra(*contexts, twin, *shape, flags, {}, library).fndesc
    return done[function]


def _numba_type(kind: type) -> Any:
    plain = {int: types.int64, bool: types.boolean, type(None): types.none}
    return plain[kind] if kind in plain else _PointerType(kind)


class _PointerType(types.IterableType):
    def __init__(self, kind: type[Pointer]) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}")

    @property
    def item(self) -> Any:
        return self if issubclass(self.kind, Record) else types.int64

    @property
    def iterator_type(self) -> Any:
        return _CursorType(self)

    def field(self, name: str) -> tuple[int, Any]:
        kind: type = self.kind
        fields = fields_of(kind)
        return list(fields).index(name), _numba_type(fields[name])


class _CursorType(types.SimpleIteratorType):
    def __init__(self, over: _PointerType) -> None:
        self.over = over
        super().__init__(f"iter({over})", over.item)


register_model(_PointerType)(models.OpaqueModel)


@register_model(_CursorType)
class _CursorModel(models.StructModel):
    def __init__(self, manager: Any, cursor: _CursorType) -> None:
        at = types.EphemeralPointer(types.int64)
        super().__init__(
            manager, cursor, [("start", cursor.over), ("count", types.int64), ("at", at)]
        )


@infer_getattr
class _Fields(AttributeTemplate):
    key = _PointerType

    def generic_resolve(self, pointer: _PointerType, name: str) -> Any:
        return types.int64 if name == "address" else pointer.field(name)[1]


def _tagged(builder: Any, access: Any, region: str) -> Any:
    """Tell LLVM that regions never overlap, so that writing a card spoils no loaded field."""
    module = builder.module
    node = module.add_metadata([region, module.add_metadata(["kabale"]), _WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([node, node, _WORD(0)]))
    return access


def _slot(builder: Any, pointer: Any, at: Any, item: Any) -> Any:
    """A pointer has a whole word to itself, though in WebAssembly it fills only half."""
    step, size = (_BYTE, 1) if item == _BYTE else (_WORD, WORD)
    slot = builder.gep(builder.bitcast(pointer, step.as_pointer()), [at])
    return checking.real(builder, builder.bitcast(slot, item.as_pointer()), size)


def _advanced(builder: Any, pointer_type: _PointerType, pointer: Any, items: Any) -> Any:
    return builder.gep(pointer, [builder.mul(items, _WORD(pointer_type.kind.width))])


def _item(builder: Any, pointer_type: _PointerType, pointer: Any, at: Any) -> Any:
    if issubclass(pointer_type.kind, Record):
        return _advanced(builder, pointer_type, pointer, at)
    item = _BYTE if pointer_type.kind is Bytes else _WORD
    value = _tagged(builder, builder.load(_slot(builder, pointer, at, item)), pointer_type.name)
    return builder.sext(value, _WORD)


def _length(builder: Any, pointer: Any) -> Any:
    checking.require_start(builder, pointer)
    start = builder.bitcast(checking.real(builder, pointer, 0), _WORD.as_pointer())
    return _tagged(builder, builder.load(builder.gep(start, [_WORD(-1)])), "length")


@lower_getattr_generic(_PointerType)
def _get_field(context: Any, builder: Any, owner: _PointerType, pointer: Any, name: str) -> Any:
    if name == "address":
        return builder.ptrtoint(pointer, _WORD)
    at, field = owner.field(name)
    slot = _slot(builder, pointer, _WORD(at), context.get_value_type(field))
    return _tagged(builder, builder.load(slot), f"{owner}.{name}")


@lower_setattr_generic(_PointerType)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    owner, given = signature.args
    at, field = owner.field(name)
    value = context.cast(builder, values[1], given, field)
    slot = _slot(builder, values[0], _WORD(at), value.type)
    _tagged(builder, builder.store(value, slot), f"{owner}.{name}")


def _operation(function: Any, *parameters: Any, result: Any) -> Callable[[F], F]:
    """Define what a function compiles to. `result` is a type, or makes one of the first type."""

    def typer(*given: Any) -> Any:
        if len(given) != len(parameters) or not all(map(isinstance, given, parameters)):
            return None
        taken = [types.int64 if isinstance(each, types.Integer) else each for each in given]
        return (result if isinstance(result, types.Type) else result(given[0]))(*taken)

    # Numba reads the typer's parameters, so their number must show.
    typers = [lambda a: typer(a), lambda a, b: typer(a, b), lambda a, b, c: typer(a, b, c)]
    type_callable(function)(lambda context: typers[len(parameters) - 1])

    def define(emit: F) -> F:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            value = emit(builder, signature.args[0], *values)
            return context.get_dummy_value() if signature.return_type is types.none else value

        lower_builtin(function, *parameters)(lower)
        return emit

    return define


_INT, _NO = types.Integer, ir.IntType(1)(0)
_operation(operator.getitem, _PointerType, _INT, result=lambda pointer: pointer.item)(_item)
_operation(operator.add, _PointerType, _INT, result=lambda pointer: pointer)(_advanced)
_operation(len, _PointerType, result=types.int64)(lambda b, _, pointer: _length(b, pointer))


@_operation(operator.setitem, _PointerType, _INT, _INT, result=types.none)
def _set_item(builder: Any, owner: _PointerType, pointer: Any, at: Any, value: Any) -> None:
    item = _BYTE if owner.kind is Bytes else _WORD
    store = builder.store(builder.trunc(value, item), _slot(builder, pointer, at, item))
    _tagged(builder, store, owner.name)


@lower_builtin("getiter", _PointerType)
def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cursor = context.make_helper(builder, signature.return_type)
    cursor.start, cursor.count = values[0], _length(builder, values[0])
    cursor.at = cgutils.alloca_once_value(builder, _WORD(0))
    return cursor._getvalue()


@lower_builtin("iternext", _CursorType)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    cursor = context.make_helper(builder, signature.args[0], values[0])
    at = builder.load(cursor.at)
    is_valid = builder.icmp_signed("<", at, cursor.count)
    result.set_valid(is_valid)
    with builder.if_then(is_valid):
        result.yield_(_item(builder, signature.args[0].over, cursor.start, at))
        builder.store(builder.add(at, _WORD(1)), cursor.at)


_operation(jit.expect, types.Boolean, result=types.none)(lambda b, _, c: checking.require(b, c))
_operation(jit.shift_right, _INT, _INT, result=types.int64)(lambda b, _, word, n: b.lshr(word, n))
_operation(jit.remainder, _INT, _INT, result=types.int64)(lambda b, _, word, n: b.urem(word, n))
_operation(jit.lowest_bit, _INT, result=types.int64)(lambda b, _, word: b.cttz(word, _NO))
_operation(jit.bit_count, _INT, result=types.int64)(lambda b, _, word: b.ctpop(word))
_operation(jit.bit_length, _INT, result=types.int64)(
    lambda builder, _, word: builder.sub(_WORD(64), builder.ctlz(word, _NO))
)


def _extreme(comparison: str) -> Callable[..., Any]:
    def function(first: int, second: int) -> int:
        raise NotImplementedError

    @_operation(function, _INT, _INT, result=types.int64)
    def choose(builder: Any, _: Any, first: Any, second: Any) -> Any:
        return builder.select(builder.icmp_signed(comparison, first, second), first, second)

    return function


# Numba compiles its own in libraries apart, for this processor alone.
_BUILT_IN = {"min": _extreme("<"), "max": _extreme(">")}


def _ask_host(function: Callable[..., Any], result: Any) -> None:
    parameters = [_INT] * function.__code__.co_argcount

    @_operation(function, *parameters, result=result)
    def ask(builder: Any, _: Any, *values: Any) -> Any:
        if function is host.narrow and not bounds.CHECKED:
            return values[0]
        returned = ir.VoidType() if result is types.none else _WORD
        shape, name = ir.FunctionType(returned, [_WORD] * len(values)), function.__name__
        callee = cgutils.get_or_insert_function(builder.module, shape, f"kabale_{name}")
        return builder.call(callee, values)


_ask_host(host.obtain, types.int64)
_ask_host(host.narrow, types.int64)
_ask_host(host.poll, types.int64)
_ask_host(host.release, types.none)


@type_callable(arena.new)
def _type_new(context: Any) -> Any:
    return lambda given, kind, count: _PointerType(kind.typing_key)(given, kind, types.int64)


@lower_builtin(arena.new, _PointerType, types.Function, _INT)
def _new(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    given = values[0], _WORD(signature.return_type.kind.width), values[2]
    address = call(context, builder, arena.zeroed, _signature(arena.zeroed), given)
    return builder.inttoptr(address, _ADDRESS)


@_operation(jit.clear, _PointerType, _INT, result=types.none)
def _clear(builder: Any, owner: _PointerType, memory: Any, size: Any) -> None:
    cgutils.memset(builder, checking.real(builder, memory, size), size, 0)


def _load_cards(builder: Any, pointer: Any, count: int) -> Any:
    slot = builder.bitcast(
        checking.real(builder, pointer, count), ir.IntType(8 * count).as_pointer()
    )
    return _tagged(builder, builder.load(slot, align=1), _PointerType(Bytes).name)


_operation(jit.word_at, _PointerType, result=types.int64)(lambda b, _, at: _load_cards(b, at, WORD))


_operation(jit.reversed_word, _INT, result=types.int64)(
    lambda builder, _, word: builder.bswap(word)
)


@_operation(jit.set_word, _PointerType, _INT, result=types.none)
def _set_word(builder: Any, owner: _PointerType, cards: Any, word: Any) -> None:
    slot = builder.bitcast(checking.real(builder, cards, WORD), _WORD.as_pointer())
    _tagged(builder, builder.store(word, slot, align=1), owner.name)


@_operation(jit.prefetch, _PointerType, result=types.none)
def _prefetch(builder: Any, owner: _PointerType, memory: Any) -> None:
    number = ir.IntType(32)
    shape = ir.FunctionType(ir.VoidType(), [_ADDRESS, *[number] * 3])
    fetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
    builder.call(fetch, [memory, number(0), number(3), number(1)])  # read; keep; data


@_operation(jit.copy_chunk, _PointerType, _PointerType, result=types.none)
def _copy_chunk(builder: Any, owner: _PointerType, target: Any, source: Any) -> None:
    chunk = _load_cards(builder, source, records.CHUNK)
    slot = builder.bitcast(checking.real(builder, target, records.CHUNK), chunk.type.as_pointer())
    store = builder.store(chunk, slot, align=1)
    _tagged(builder, store, owner.name)
