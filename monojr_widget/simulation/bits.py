"""The few functions on bits that are an instruction when compiled, and are imitated in Python."""

# mypy: allow-untyped-decorators

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, imputils
from numba.extending import lower_builtin, lower_getattr, models, register_model, type_callable

from ..core.deeds import WORD, Deeds, Pile, is_low, ones, squares_of, width
from ..core.luck import signed, wrap
from .pointers import Struct, get_field

PROVIDED = (wrap, signed, squares_of, ones, width, is_low)
SHORT = "monojr.short"  # a constant that `pipeline` defines: whether a set needs only its low word

_WORD = ir.IntType(64)
_ZERO = _WORD(0)


class _Squares(types.SimpleIteratorType):  # type: ignore[misc]
    """A loop over a set of deeds: the word in hand, the next, and the first's first square."""


_SQUARES = _Squares("squares of a set", types.int64)


@register_model(_Squares)
class _SquaresModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        cell = types.EphemeralPointer(types.int64)
        super().__init__(manager, kind, [("bits", cell), ("later", cell), ("start", cell)])


def _instruction(function: Any, result: Any, *arguments: Any) -> Any:
    """Have calls to `function` lowered in place, by the function that this decorates."""
    type_callable(function)(lambda typing: lambda first, second=None: result)
    return lower_builtin(function, *arguments)


@_instruction(wrap, types.uint64, types.Integer)
@_instruction(signed, types.int64, types.Integer)
def _same_bits(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    """The hash relies on 64-bit overflow."""
    return context.cast(builder, arguments[0], sig.args[0], sig.return_type)


def _is_short(builder: Any) -> Any:
    flag = builder.module.globals.get(SHORT)
    return builder.load(flag or ir.GlobalVariable(builder.module, ir.IntType(1), SHORT))


@_instruction(is_low, types.boolean, types.Integer)
def _is_low(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    (square,) = _words(context, builder, sig, arguments)
    return builder.or_(_is_short(builder), builder.icmp_signed("<", square, _WORD(WORD)))


@lower_getattr(Struct(Pile), "high")
def _high_word(context: Any, builder: Any, struct: Struct, pile: Any) -> Any:
    word = get_field(context, builder, struct, pile, "high")
    return builder.select(_is_short(builder), _ZERO, word)


@_instruction(squares_of, _SQUARES, types.Any)
def _start_loop(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    kind, deeds = sig.args[0], arguments[0]
    words = [context.get_getattr(kind, n)(context, builder, kind, deeds, n) for n in Deeds._fields]
    cells = [cgutils.alloca_once_value(builder, word) for word in (*words, _ZERO)]
    return cgutils.make_anonymous_struct(builder, cells)


@lower_builtin("iternext", _Squares)
@imputils.iternext_impl(imputils.RefType.UNTRACKED)
def _next_square(context: Any, builder: Any, sig: Any, arguments: Any, result: Any) -> None:
    bits, later, start = cgutils.unpack_tuple(builder, arguments[0], 3)
    with builder.if_then(cgutils.is_scalar_zero(builder, builder.load(bits))):
        builder.store(builder.load(later), bits)
        builder.store(_ZERO, later)
        builder.store(_WORD(WORD), start)
    left = builder.load(bits)
    result.set_valid(builder.icmp_unsigned("!=", left, _ZERO))
    result.yield_(builder.add(builder.load(start), builder.cttz(left, cgutils.false_bit)))
    builder.store(builder.and_(left, builder.sub(left, _WORD(1))), bits)


@_instruction(ones, types.int64, types.int64)
def _count_ones(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@_instruction(width, types.int64, types.int64)
def _width(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    return builder.sub(_WORD(64), builder.ctlz(arguments[0], cgutils.false_bit))


def quotient(number: int, divisor: int) -> int:
    return number // divisor


def remainder(number: int, divisor: int) -> int:
    return number % divisor


@_instruction(quotient, types.int64, types.Integer, types.Integer)
def _quotient(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    """With a positive divisor, rounding down is an unsigned division between two complements."""
    number, divisor = _words(context, builder, sig, arguments)
    sign = builder.ashr(number, _WORD(63))
    divided = builder.xor(builder.udiv(builder.xor(number, sign), divisor), sign)
    shifted = builder.ashr(number, builder.cttz(divisor, cgutils.false_bit))
    return builder.select(_is_known_power_of_two(builder, divisor), shifted, divided)


def _is_known_power_of_two(builder: Any, number: Any) -> Any:
    """Settled by the optimiser, so it costs nothing to ask."""
    test = ir.FunctionType(ir.IntType(1), [_WORD])
    known = cgutils.get_or_insert_function(builder.module, test, "llvm.is.constant.i64")
    one_bit = builder.icmp_unsigned("==", builder.ctpop(number), _WORD(1))
    return builder.and_(builder.call(known, [number]), one_bit)


@_instruction(remainder, types.int64, types.Integer, types.Integer)
def _remainder(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    number, divisor = _words(context, builder, sig, arguments)
    return builder.sub(number, builder.mul(_quotient(context, builder, sig, arguments), divisor))


def _words(context: Any, builder: Any, sig: Any, arguments: Any) -> list[Any]:
    typed = zip(arguments, sig.args, strict=True)
    return [context.cast(builder, value, kind, types.int64) for value, kind in typed]
