"""Plain data in compiled code: a pointer into its record, typed by its dataclass.

Numba's own records work, but each list becomes a whole array at each use, and any write might be to
any field. Here a field is one load, and the optimiser is told that different fields never overlap.
An index is never counted from the end, and is checked only under NUMBA_BOUNDSCHECK=1.
"""

# mypy: allow-untyped-decorators

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, config, imputils
from numba.core.typing import signature, templates
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from .records import Field, layout

_WORD = ir.IntType(64)


class Struct(types.Type):  # type: ignore[misc]
    def __init__(self, kind: type) -> None:
        self.fields = {field.name: field for field in layout(kind)}
        super().__init__(f"{kind.__module__}.{kind.__name__}")

    def type_of(self, name: str) -> Any:
        field = self.fields[name]
        return Items(field) if field.room else _item_type(field)


class Items(types.IterableType):  # type: ignore[misc]
    """A list, as its first word and its length."""

    def __init__(self, field: Field) -> None:
        self.field = field
        super().__init__(field.label)

    @property
    def iterator_type(self) -> Any:
        return Rest(self.field)


class Rest(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self, field: Field) -> None:
        self.field = field
        super().__init__(f"rest of {field.label}", _item_type(field))


def _item_type(field: Field) -> Any:
    return types.int64 if field.item is int else Struct(field.item)


def pointer_to(kind: type) -> Any:
    """A compiled function of (records, row), for records of this dataclass."""

    def point(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
        array = context.make_array(sig.args[0])(context, builder, arguments[0])
        return builder.bitcast(builder.gep(array.data, [arguments[1]]), _WORD.as_pointer())

    return intrinsic(lambda typing, records, row: (Struct(kind)(records, types.intp), point))


@register_model(Struct)
class _StructModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _WORD.as_pointer())


@register_model(Items)
class _ItemsModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, [("first", types.CPointer(types.int64)), ("n", types.intp)])


@register_model(Rest)
class _RestModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        members = [("items", Items(kind.field)), ("index", types.EphemeralPointer(types.intp))]
        super().__init__(manager, kind, members)


@templates.infer_getattr
class _Fields(templates.AttributeTemplate):  # type: ignore[misc]
    key = Struct

    def generic_resolve(self, struct: Struct, name: str) -> Any:
        return struct.type_of(name) if name in struct.fields else None


@templates.infer_global(operator.getitem)
class _Reading(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        items, index = arguments
        if not isinstance(items, Items):
            return None
        if isinstance(index, types.SliceType):
            return signature(items, items, types.slice2_type)
        return signature(_item_type(items.field), items, types.intp)


@templates.infer_global(operator.setitem)
class _Writing(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        if isinstance(arguments[0], Items) and arguments[0].field.item is int:
            return signature(types.none, arguments[0], types.intp, types.int64)
        return None


@lower_getattr_generic(Struct)
def get_field(context: Any, builder: Any, struct: Struct, pointer: Any, name: str) -> Any:
    field = struct.fields[name]
    place = builder.gep(pointer, [_WORD(field.offset)], inbounds=True)
    if field.room:
        return cgutils.make_anonymous_struct(builder, [place, _WORD(field.room)])
    return _read(builder, place, field)


@lower_setattr_generic(Struct)
def _set_field(context: Any, builder: Any, sig: Any, arguments: Any, name: str) -> None:
    field = sig.args[0].fields[name]
    place = builder.gep(arguments[0], [_WORD(field.offset)], inbounds=True)
    value = context.cast(builder, arguments[1], sig.args[1], types.int64)
    _tag(builder, builder.store(value, place), field)


@lower_builtin(operator.getitem, Items, types.intp)
def _get_item(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    field = sig.args[0].field
    return _read(builder, _place(context, builder, field, *arguments), field)


@lower_builtin(operator.setitem, Items, types.intp, types.int64)
def _set_item(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    field, (items, index, value) = sig.args[0].field, arguments
    _tag(builder, builder.store(value, _place(context, builder, field, items, index)), field)
    return context.get_dummy_value()


@lower_builtin(operator.getitem, Items, types.slice2_type)
def _get_slice(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    """As in `group.squares[: group.size]`: the end must be given, and be within the list."""
    bounds = context.make_helper(builder, sig.args[1], arguments[1])
    first = _place(context, builder, sig.args[0].field, arguments[0], bounds.start)
    return cgutils.make_anonymous_struct(builder, [first, builder.sub(bounds.stop, bounds.start)])


@lower_builtin("getiter", Items)
def _get_iterator(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    index = cgutils.alloca_once_value(builder, _WORD(0))
    return cgutils.make_anonymous_struct(builder, [arguments[0], index])


@lower_builtin("iternext", Rest)
@imputils.iternext_impl(imputils.RefType.UNTRACKED)
def _next_item(context: Any, builder: Any, sig: Any, arguments: Any, result: Any) -> None:
    field, (items, counter) = sig.args[0].field, cgutils.unpack_tuple(builder, arguments[0], 2)
    index = builder.load(counter)
    result.set_valid(more := builder.icmp_signed("<", index, builder.extract_value(items, 1)))
    with builder.if_then(more):
        result.yield_(_read(builder, _place(context, builder, field, items, index), field))
        builder.store(builder.add(index, _WORD(1), flags=["nsw"]), counter)


def _place(context: Any, builder: Any, field: Field, items: Any, index: Any) -> Any:
    if config.BOUNDSCHECK:
        beyond = builder.icmp_unsigned(">=", index, _WORD(field.room))
        with cgutils.if_unlikely(builder, beyond):
            context.call_conv.return_user_exc(builder, IndexError, (f"outside {field.label}",))
    words = builder.mul(index, _WORD(field.words), flags=["nsw"])
    return builder.gep(builder.extract_value(items, 0), [words], inbounds=True)


def _read(builder: Any, place: Any, field: Field) -> Any:
    return _tag(builder, builder.load(place), field) if field.item is int else place


def _tag(builder: Any, access: Any, field: Field) -> Any:
    """In LLVM's type-based alias analysis, each field is a type of its own."""
    node = builder.module.add_metadata
    kind = node([field.label, node(["plain data"]), _WORD(0)])
    access.set_metadata("tbaa", node([kind, kind, _WORD(0)]))
    return access
