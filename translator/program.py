"""A whole C program: its entries, all that they call, and the data that they use.

A function is translated once for each set of kinds that it is called with. So no parameter needs
an annotation, and one that takes a `State` serves every game.
"""

import ast
import inspect
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from textwrap import dedent
from types import FunctionType
from typing import Any, NamedTuple

from monojr_widget.core.plain import parts_of

from . import statements
from .scope import Body, Scope, Untranslatable
from .values import Data, Items, Kind, Known, Number, Operand, Record, Value, can_be_packed, kind_of

PRELUDE = Path(__file__).with_name("prelude.c")
# Lines that inlining one function may add. More would be slow to compile, and no faster to run.
MOST_COPIED = 2_500


class Translated(NamedTuple):
    name: str
    result: Kind | Known


class Program:
    """It exports `run()`, which calls `entry` with the `arguments`, and returns nothing.

    For an argument that is a dataclass, `entry` gets a slot of that class in memory, and
    `address_of_NAME()` is exported. Any other argument is a constant. With `checked`, a fault
    stops the program, and `fault()` gives its place among `faults`, counting from 1.
    """

    def __init__(
        self, entry: Any, arguments: Mapping[str, Any], checked: bool = False, inline: bool = True
    ) -> None:
        self.checked = checked
        self.faults: list[Exception] = []
        self.files: set[Path] = set()  # of every function that was translated
        self.names: dict[tuple[str, str], object] = {}  # all that was read, by module and name
        self._structs: dict[Kind, str] = {}
        self._functions: dict[object, Translated] = {}
        self._bodies: dict[str, Body | None] = {}  # of those that may be inlined
        self._open: list[FunctionType] = []
        self._parts = [PRELUDE.read_text(encoding="utf-8")]
        self._slots: dict[str, Value] = {}
        self.export("run", entry, arguments, inline)

    @property
    def source(self) -> str:
        return "\n".join([self._parts[0], *self._qualifiers(), *self._parts[1:]])

    def export(self, name: str, entry: Any, arguments: Mapping[str, Any], inline: bool) -> None:
        """Entries share the slots of parameters that have the same name.

        With `inline`, its functions are inlined unless they are long and often called. That runs
        faster, but is slower to build and to load.
        """
        self._inline = inline and not self.checked
        given = {
            each: self._slot(each, argument) if isinstance(argument, type) else Known(argument)
            for each, argument in inspect.signature(entry).bind(**arguments).arguments.items()
        }
        places = ", ".join(each.code for each in given.values() if isinstance(each, Value))
        function, _ = self.function(entry, given, Scope(Body(self), entry))
        self._parts.append(f"EXPORT({name}) void {name}(void) {{ {function}({places}); }}\n")

    def note(self, owner: Any, *path: str) -> Any:
        """Looks in a class or a function, and notes it for the digest. With no path, at itself."""
        value = reduce(getattr, path, owner)
        self.names[owner.__module__, ".".join([owner.__qualname__, *path])] = value
        return value

    def c_type(self, kind: Kind) -> str:
        match kind:
            case Number(name):
                return name
            case Data() | Items():
                return f"{self._struct(kind)} *"
        return self._struct(kind)

    def function(self, function: FunctionType, given: dict[str, Operand], by: Scope) -> Translated:
        kinds = (
            id(each.value) if isinstance(each, Known) else each.kind for each in given.values()
        )
        key = (function, *kinds)
        if key not in self._functions:
            self._functions[key] = self._translate(function, given, by)
        by.body.calls.append(self._functions[key].name)
        return self._functions[key]

    @contextmanager
    def entering(self, function: FunctionType, caller: Scope) -> Iterator[list[ast.stmt]]:
        """Gives its statements."""
        if self._open.count(function) > (8 if inspect.isgeneratorfunction(function) else 0):
            caller.refuse(f"{function.__name__} calls itself.")
        lines, first = inspect.getsourcelines(function)
        (tree,) = ast.increment_lineno(ast.parse(dedent("".join(lines))), first - 1).body
        wraps = hasattr(function, "__wrapped__")  # then that is the source of another
        if not isinstance(tree, ast.FunctionDef) or tree.decorator_list or wraps:
            caller.refuse(f"{function.__name__} must be a plain def, with no decorator.")
        self.files.add(Path(function.__code__.co_filename))
        self._open.append(self.note(function))
        yield tree.body
        self._open.pop()

    def _qualifiers(self) -> Iterator[str]:
        """Whether each function is inlined. It comes after all that it calls."""
        calls = Counter(name for body in self._bodies.values() if body for name in body.calls)
        inlined: dict[str, int] = {}  # its lines, with those of all that is inlined in it
        for name, body in self._bodies.items():
            if body:
                lines = len(body.lines) + sum(inlined.get(each, 0) for each in body.calls)
                if lines * (calls[name] - 1) <= MOST_COPIED:
                    inlined[name] = lines
            yield f"#define HOW_{name} {'INLINE' if name in inlined else 'static'}"

    def _slot(self, name: str, of: type) -> Value:
        """Each has a fixed address, so the compiler knows that no two overlap."""
        if name not in self._slots:
            self._slots[name], export = Value(Data(of), f"&the_{name}"), f"address_of_{name}"
            self._parts.append(f"static {self._struct(Data(of))} the_{name};")
            self._parts.append(f"EXPORT({export}) void *{export}(void) {{ return &the_{name}; }}\n")
        if self._slots[name].kind != Data(of):
            raise Untranslatable(f"Two entries have different classes for {name}.")
        return self._slots[name]

    def _translate(
        self, function: FunctionType, given: dict[str, Operand], by: Scope
    ) -> Translated:
        body, parameters = Body(self), []
        scope = Scope(body, function, dict(given))
        for name, operand in given.items():
            if isinstance(operand, Value):
                scope.variables[name] = variable = Value(operand.kind, body.name(name))
                parameters.append(f"{self.c_type(variable.kind)} {variable.code}")
        with self.entering(function, by) as source:
            statements.write_all(scope, source)
        name, result = f"{function.__name__}_f{len(self._functions)}", body.result or Known(None)
        if not isinstance(result, Known):
            scope.check("0", TypeError(f"{function.__name__} ends without returning a value"))
            body.write("fail(0);")
        returns = "void" if isinstance(result, Known) else self.c_type(result)
        self._bodies[name] = body if self._inline else None
        opening = f"HOW_{name} {returns} {name}({', '.join(parameters)}) {{"
        self._parts.append("\n".join([opening, *body.declarations, *body.lines, "}\n"]))
        return Translated(name, result)

    def _struct(self, kind: Data | Record | Items) -> str:
        """Each kind of list has its own kind of item, so C knows that they do not overlap."""
        if kind not in self._structs:
            match kind:
                case Data(of):
                    kinds = {name: kind_of(form) for name, form in parts_of(of).items()}
                    if odd := [name for name, each in kinds.items() if not can_be_packed(each)]:
                        place = f"{inspect.getfile(of)}:{inspect.getsourcelines(of)[1]}"
                        raise Untranslatable(f"{place}: {odd[0]} is not plain data.")
                    fields = [self._field(name, each) for name, each in kinds.items()]
                case Record(of, parts):
                    fields = [f"{self.c_type(part)} _{n};" for n, part in enumerate(parts)]
                case Items(item):
                    of, fields = list, [self._field("item", item)]
            self.note(of)
            name = self._structs[kind] = f"struct {of.__name__}_s{len(self._structs)}"
            self._parts.append(f"{name} {{ {' '.join(fields)} }};\n")
        return self._structs[kind]

    def _field(self, name: str, kind: Kind) -> str:
        """A list or a dataclass is there whole. The underscore keeps a name from being C's own."""
        room = f"[{kind.room}]" if isinstance(kind, Items) else ""
        return f"{self.c_type(kind).removesuffix(' *')} {name}_{room};"
