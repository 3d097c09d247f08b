"""The way into the language: YAML values in, checked code and Python functions out.

A mistake is added to `problems` and compiles to a placeholder that fits anywhere, so that one run finds them all.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from tilerules.errors import Diagnostic, RulesetError
from tilerules.language import names, operators
from tilerules.language.code import BROKEN, CONSTANT, Code, Context
from tilerules.language.program import FAILS, Function, Program, TooDeep
from tilerules.language.registry import nothing_of
from tilerules.language.scope import MAX_NESTING, MAX_NODES, MAX_SOURCE, Handler, Postponed, Scope, TooBig, Workshop
from tilerules.language.syntax import Expr
from tilerules.language.types import FLAG, GROUP, SEAT, SUIT, TILE, UNKNOWN, Type
from tilerules.language.vocabulary import Definition, Vocabulary
from tilerules.loading.nodes import Node, Place, Scalar

_HANDLERS: dict[str, Handler] = {
    "number": operators.number,
    "tiles": operators.tiles,
    "list": operators.listed,
    "conjunction": operators.logic,
    "disjunction": operators.logic,
    "negate": operators.negate,
    "minus": operators.minus,
    "choice": operators.choice,
    "comparison": operators.comparison,
    "member": operators.member,
    "not_member": operators.member,
    "arithmetic": operators.arithmetic,
    "generator": operators.generator,
    "name": names.name,
    "property": names.attribute,
    "call": names.call,
}
_SUBJECTS = {type.name: type for type in (TILE, SEAT, GROUP, SUIT)}


@dataclass(frozen=True)
class Setting:
    """A context, and the variables of the for_each loops around the expression."""

    context: Context
    bound: Mapping[str, Code | Postponed] = field(default_factory=dict)
    depth: int = 0


Where = Context | Setting


class Compiler:
    def __init__(self, vocabulary: Vocabulary, problems: list[Diagnostic]) -> None:
        self.vocabulary = vocabulary
        self.problems = problems
        self.program = Program(vocabulary.notation.tiles, vocabulary.players)
        self.workshop = Workshop(vocabulary, self.program, problems, _HANDLERS)

    def mistake(self, place: Place, message: str, hint: str = "") -> None:
        self.problems.append(Diagnostic(place, message, hint))

    def code(self, node: Node, where: Where, wanted: Type | None = None, *, hint: Type | None = None) -> Code:
        """With `wanted` it must have that type; a `hint` only settles what bare names mean."""
        with self._within_limits(node.place):
            return self.scope(node, where).of_node(node, wanted or hint, required=wanted is not None)

    def condition(self, node: Node | None, where: Where) -> Code:
        return self.program.constant(True, FLAG) if node is None else self.code(node, where, FLAG)

    def constant(self, node: Node, wanted: Type | None = None) -> Code:
        """Worked out now, from the options alone. After a mistake its value is the type's nothing."""
        code = self.code(node, CONSTANT, wanted)
        if code.reads == {FAILS}:
            try:
                self.program.evaluate(code.source)
            except RulesetError as error:
                self.problems += [
                    each if each.place else Diagnostic(node.place, each.message) for each in error.diagnostics
                ]
        type = wanted or code.type
        return code if code.is_constant else Code("None", type, value=nothing_of(type))

    def loop(self, node: Node, where: Where) -> tuple[Setting, str, Code]:
        """For `s in seats`: the setting inside the loop, the variable's Python name, and the list."""
        scope, items = self.scope(node, where), BROKEN
        header = scope.parsed("loop")
        with self._within_limits(node.place):
            items = operators.items_of(scope, header.parts[0]) if header else BROKEN
        name = header.text if header else next(iter(scope.scalar.text.split()), "")
        inner, variable = scope.binding(name, items.type.item or UNKNOWN)
        return Setting(inner.context, inner.bound, inner.depth), variable, items

    def function(self, place: Place, where: Where, lines: Sequence[str], reads: frozenset[str]) -> Function:
        context = where if isinstance(where, Context) else where.context
        with self._within_limits(place):
            return self.program.function(context.parameters, lines, reads)

    def returning(self, place: Place, where: Where, code: Code) -> Function:
        return self.function(place, where, [f"return {code.source}"], code.reads)

    def check_unused_definitions(self, context: Context) -> None:
        """A definition is checked where it is used. This checks the rest, as far as is possible without a use."""
        vocabulary = self.vocabulary
        subjects = {definition: _SUBJECTS[type] for (type, _), definition in vocabulary.properties.items()}
        for definition in [*vocabulary.definitions.values(), *subjects]:
            if definition not in self.workshop.used_definitions:
                unknown = Code("x", subjects.get(definition, UNKNOWN), frozenset({"T"}))
                self.expand(definition, context, dict.fromkeys(definition.parameters, unknown))

    def expand(self, definition: Definition, context: Context, arguments: Mapping[str, Code]) -> Code:
        scope = self.scope(Scalar(definition.id, definition.place), context)
        with self._within_limits(definition.place):
            return names.expand(scope, Expr("name", definition.id, (), 0, 0), definition, arguments, None, False)

    def scope(self, node: Node, where: Where) -> Scope:
        setting = where if isinstance(where, Setting) else Setting(where)
        scalar: Any = node  # a list of conditions is replaced by each of its items before any is read
        return Scope(self.workshop, setting.context, scalar, setting.bound, setting.depth)

    @contextmanager
    def _within_limits(self, place: Place) -> Iterator[None]:
        try:
            yield
        except (TooBig, TooDeep, RecursionError):
            message = "this rule is too big or too deeply nested once its definitions are written out"
            limits = f"the limits are {MAX_NESTING} levels and about {MAX_SOURCE // 10:,} words"
            if self.workshop.nodes > MAX_NODES:
                message, limits = "by this rule, the ruleset is too big", f"the limit is about {MAX_NODES:,} words"
            raise RulesetError([*self.problems, Diagnostic(place, message, limits)]) from None
