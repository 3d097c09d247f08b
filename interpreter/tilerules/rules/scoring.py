"""Compiles the yaku, the other totals, the requirements of a win and its payments."""

from __future__ import annotations

from collections.abc import Sequence

from tilerules.errors import Place
from tilerules.language import types
from tilerules.language.code import READING, Code, Context, given, reads_of
from tilerules.language.compiler import Compiler, Where
from tilerules.language.program import Function
from tilerules.rules.entry import Entry
from tilerules.rules.requirements import clauses_of, entries_under, unmet_function
from tilerules.scoring.model import Item, ScoringRules, Total


def total_names(totals: Sequence[str]) -> dict[str, Code]:
    return {id: given(f"W.totals[{index}]", types.NUMBER) for index, id in enumerate(totals)}


def read_scoring(root: Entry, compiler: Compiler) -> ScoringRules:
    scoring, ids = root.child("scoring"), compiler.vocabulary.totals
    labels = compiler.vocabulary.constants[types.LABEL]
    totals = []
    for index, entry in enumerate(scoring.section("totals")):
        context = READING.plus("yaku").naming(total_names(ids[:index]))
        if index == 0 and "items" in entry:
            compiler.mistake(
                entry.place_of("items"), "the first total adds up the yaku, so it has no items", "move them to yaku"
            )
        items = entry.section("items") if index else root.section("yaku")
        totals.append(_read_total(entry, items, context if index else READING, context, compiler))

    context = READING.plus("yaku").naming(total_names(ids))
    clauses = [clause for entry in entries_under(scoring) for clause in clauses_of(entry, context, compiler)]
    merit = [compiler.code(node, context, types.NUMBER) for node in scoring.scalars("best_by")] or list(
        total_names(ids).values()
    )
    limits = [(entry, compiler.condition(entry["when"], context)) for entry in scoring.section("limits")]
    limits = [(entry, code) for entry, code in limits if entry.is_in_force(compiler)]
    naming = [f"if {code.source}: return {compiler.program.name_of(entry.id)}" for entry, code in limits]
    return ScoringRules(
        totals=tuple(totals),
        apart=tuple(labels[label] for label in scoring.known("apart", labels, "yaku or tag", compiler)),
        requirements={clause.requirement.id: clause.requirement for clause in clauses},
        unmet=unmet_function(clauses, scoring.place, context, compiler),
        merit=compiler.function(
            scoring.place, context, [f"return {''.join(f'{code.source},' for code in merit)}"], reads_of(merit)
        ),
        limit=compiler.function(scoring.place, context, naming, reads_of(code for _, code in limits)),
        limits={entry.id: entry.name for entry, _ in limits},
        payments=_read_payments(root, context, compiler),
    )


def _read_total(entry: Entry, entries: list[Entry], of_items: Context, context: Context, compiler: Compiler) -> Total:
    labels, program = compiler.vocabulary.constants[types.LABEL], compiler.program
    items, lines, codes = {}, ["lines = []"], []
    for item in entries:
        where: Where = of_items
        variable, loop = "None", None
        if "for_each" in item:
            where, variable, loop = compiler.loop(item["for_each"], of_items)
        when, value = compiler.condition(item["when"], where), compiler.code(item["value"], where, types.NUMBER)
        replaces = frozenset[str]().union(
            *(labels[label] for label in item.known("replaces", labels, "yaku or tag", compiler))
        )
        if not item.is_in_force(compiler):
            continue
        items[item.id] = Item(
            item.id, item.name, item.label("about"), item.words("tags"), replaces - {item.id}, item.node
        )
        body = [
            f"if {when.source}:",
            f" value = {value.source}",
            f" if value: lines.append(({program.name_of(item.id)}, value, {variable}))",
        ]
        if loop:
            lines.append(f"for {variable} in {_metered(loop, when.cost + value.cost, item.place, compiler)}:")
        lines += [f" {line}" if loop else line for line in body]
        codes += [when, value, *([loop] if loop else [])]

    with_subtotal = context.plus(parameters=("subtotal",), subtotal=given("subtotal", types.NUMBER))
    total = (
        compiler.code(entry["total"], with_subtotal, types.NUMBER)
        if "total" in entry
        else with_subtotal.names["subtotal"]
    )
    return Total(
        id=entry.id,
        name=entry.name,
        items=items,
        lines=compiler.function(entry.place, of_items, [*lines, "return lines"], reads_of(codes)),
        total=compiler.function(
            entry.place, with_subtotal, [f"return bounded({total.source}, {program.name_of(entry.place)})"], total.reads
        ),
    )


def _metered(items: Code, cost: int, place: Place, compiler: Compiler) -> str:
    return f"BUDGET.metered({items.source}, {cost}, {compiler.program.name_of(place)})"


def _read_payments(root: Entry, context: Context, compiler: Compiler) -> Function:
    scoring, program = root.child("scoring"), compiler.program
    payments = scoring.section("payments")
    targets = sorted(
        {*root.ids("tags"), *(name for payment in payments for name in (payment.id, *payment.words("tags")))}
    )
    paying = context.plus(payer=given("payer", types.SEAT))
    adjusting = paying.plus(payee=given("payee", types.SEAT), amount=given("amount", types.NUMBER))
    adjustments = [
        (
            entry,
            set(entry.known("for", targets, "payment or tag", compiler)),
            compiler.condition(entry.get("when"), adjusting),
            compiler.code(entry["amount"], adjusting, types.NUMBER),
        )
        for entry in scoring.section("adjustments")
    ]
    lines, codes = ["payments = []"], []
    for entry in payments:
        when = compiler.condition(entry.get("when"), context)
        payers = compiler.code(entry["from"], context, types.list_of(types.ACCOUNT))
        payee = compiler.code(entry["to"], paying, types.ACCOUNT) if "to" in entry else given("me", types.SEAT)
        amount = compiler.code(entry["amount"], paying, types.NUMBER)
        if not entry.is_in_force(compiler):
            continue
        codes += [when, payers, payee, amount]
        # To the rules, a pot or the bank is nobody.
        body = [
            "payer = max(source, -1)",
            f"target = {payee.source}",
            "payee = max(target, -1)",
            f"amount = {amount.source}",
        ]
        for adjustment, applies_to, condition, adjusted in adjustments:
            if applies_to & {entry.id, *entry.words("tags")} and adjustment.is_in_force(compiler):
                body.append(
                    f"if {condition.source}: amount = bounded({adjusted.source}, {program.name_of(adjustment.place)})"
                )
                codes += [condition, adjusted]
        checked = f"bounded(amount, {program.name_of(entry.place)})"
        body.append(f"payments.append((source, target, {checked}, {program.name_of(entry.id)}))")
        lines += [f"if {when.source}:", f" for source in {_metered(payers, amount.cost, entry.place, compiler)}:"]
        lines += [f"  {line}" for line in body]
    return compiler.function(scoring.place, context, [*lines, "return payments"], reads_of(codes))
