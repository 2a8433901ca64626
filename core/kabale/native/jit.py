"""Teaches Numba the pointers of `memory`, and gives it the few machine operations it lacks."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_type_hints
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

from kabale.native import checking, records
from kabale.native.memory import WORD, Bytes, Ints, Pointer, Record, fields_of

F = TypeVar("F", bound=Callable[..., Any])

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)
_ADDRESS = _BYTE.as_pointer()
_learnt: set[type[Pointer]] = set()


def native(function: F) -> F:
    """Let compiled code call a function, by its annotations. Its numbers have 64 bits, and wrap."""
    return _subroutine(function, inline=False)


def inlined(function: F) -> F:
    """As `native`, for a function that is too small or too busy to be called."""
    return _subroutine(function, inline=True)


def _subroutine(function: F, inline: bool) -> F:
    """Compile the function into its caller's library, once.

    Under `njit` each function would be optimised again with every caller above it, and the
    first run would take minutes.
    """
    compiled: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
    vars(function)["inline"] = inline  # for the digest of the unit

    @cache
    def signature() -> Any:
        *parameters, result = map(_numba_type, get_type_hints(function).values())
        return result(*parameters)

    class Typing(AbstractTemplate):
        key = function

        def generic(self, given: Any, keywords: Any) -> Any:
            return signature()

    def lower(context: Any, builder: Any, called: Any, values: Any) -> Any:
        library = context.active_code_library
        if library not in compiled:
            _let_sums_wrap(library)
            flags = compiler.Flags()
            flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
            flags.no_rewrites, flags.nrt = True, False
            flags.error_model, flags.forceinline = "numpy", inline
            contexts, shape = (context.typing_context, context), (called.args, called.return_type)
            result = compiler.compile_extra(*contexts, function, *shape, flags, {}, library)
            compiled[library] = result.fndesc
        callee = context.declare_function(builder.module, compiled[library])
        call = context.call_conv.call_function
        return call(builder, callee, called.return_type, called.args, values)[1]  # nothing raises

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(lower)
    return function


def _let_sums_wrap(library: Any) -> None:
    """Numba promises LLVM that no signed sum overflows (`nsw`), but shuffles and hashes need it.

    LLVM takes the promise at its word, and then gets the seed after a shuffle wrong.
    """

    def add_ir_module(module: Any) -> None:
        for function in module.functions:
            for instruction in (each for block in function.blocks for each in block.instructions):
                if "nsw" in instruction.flags:
                    instruction.flags.remove("nsw")
        type(library).add_ir_module(library, module)

    library.add_ir_module = add_ir_module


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
    slot = builder.gep(builder.bitcast(pointer, item.as_pointer()), [at])
    return checking.real(builder, slot, 1 if item == _BYTE else WORD)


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


_INT = types.Integer
_operation(operator.getitem, _PointerType, _INT, result=lambda pointer: pointer.item)(_item)
_operation(operator.add, _PointerType, _INT, result=lambda pointer: pointer)(_advanced)
_operation(len, _PointerType, result=types.int64)(lambda b, _, pointer: _length(b, pointer))


def learn_records() -> None:
    """Let compiled code make a pointer of any class from an address, as in `Board(address)`."""
    kinds: list[type[Pointer]] = [Ints, Bytes, *Record.__subclasses__()]
    for kind in kinds:
        if kind not in _learnt:
            _learnt.add(kind)
            define = _operation(kind, _INT, result=_PointerType(kind))
            define(lambda builder, _, address: builder.inttoptr(address, _ADDRESS))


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


def shift_right(word: int, bits: int) -> int:
    """Shift a word as if it had no sign."""
    return word % (1 << 64) >> bits


def remainder(word: int, divisor: int) -> int:
    """The remainder of a word that has no sign."""
    return word % (1 << 64) % divisor


def word_at(cards: Bytes) -> int:
    """Eight cards as one word, the first in the lowest bits."""
    return Ints(cards.address)[0]


def copy_chunk(target: Bytes, source: Bytes) -> None:
    target.write(source.read(records.CHUNK))


def expect(claim: bool) -> None:
    """An assertion that only the checked mode compiles."""
    assert claim


_operation(expect, types.Boolean, result=types.none)(lambda b, _, claim: checking.require(b, claim))
_operation(shift_right, _INT, _INT, result=types.int64)(lambda b, _, word, n: b.lshr(word, n))
_operation(remainder, _INT, _INT, result=types.int64)(lambda b, _, word, n: b.urem(word, n))


def _load_cards(builder: Any, pointer: Any, count: int) -> Any:
    slot = builder.bitcast(
        checking.real(builder, pointer, count), ir.IntType(8 * count).as_pointer()
    )
    return _tagged(builder, builder.load(slot, align=1), _PointerType(Bytes).name)


_operation(word_at, _PointerType, result=types.int64)(lambda b, _, at: _load_cards(b, at, WORD))


@_operation(copy_chunk, _PointerType, _PointerType, result=types.none)
def _copy_chunk(builder: Any, owner: _PointerType, target: Any, source: Any) -> None:
    chunk = _load_cards(builder, source, records.CHUNK)
    slot = builder.bitcast(checking.real(builder, target, records.CHUNK), chunk.type.as_pointer())
    store = builder.store(chunk, slot, align=1)
    _tagged(builder, store, owner.name)
