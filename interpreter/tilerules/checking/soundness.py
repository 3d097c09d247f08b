"""Loading a ruleset for a person: with every mistake that can be found in a moment."""

from __future__ import annotations

from os import PathLike

from tilerules.checking.dealing import dealing_mistakes
from tilerules.checking.strays import empty_melds, stray_entries, unused_options
from tilerules.errors import Diagnostic, RulesetError, in_order
from tilerules.loading.document import load_leniently
from tilerules.rules.ruleset import Ruleset, build


def load_checked(spec: str | PathLike[str]) -> tuple[Ruleset, tuple[Diagnostic, ...]]:
    """The ruleset and any warnings. Raises RulesetError with every mistake, and the warnings too."""
    document, problems = load_leniently(spec)
    if document is None:
        raise RulesetError(problems)
    rules = None
    try:
        rules = build(document)
    except RulesetError as error:
        problems += error.diagnostics
    if rules:
        problems += [*dealing_mistakes(rules), *empty_melds(rules)]
    strays = [*stray_entries(document, problems), *unused_options(document, rules, problems)]
    # That an id is a slip for another explains whatever else is said of it.
    explained = {stray.place for stray in strays if stray.severity == "error"}
    problems = [problem for problem in problems if problem.place not in explained] + strays
    if rules is None or any(problem.severity == "error" for problem in problems):
        raise RulesetError(problems)
    return rules, in_order(problems)
