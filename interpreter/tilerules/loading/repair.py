"""Making a faulty tree valid, so that its expressions can be checked in the same run.

Each faulty entry goes back to the version before, and out altogether when no version is left.
"""

from __future__ import annotations

from collections.abc import Iterator

from tilerules.loading.merging import note_removed
from tilerules.loading.mistakes import Mistakes
from tilerules.loading.nodes import Mapping, Node, Scalar, Sequence
from tilerules.loading.schema import ruleset_shape
from tilerules.loading.validation import TreePath, check

_ROUNDS = 8


def repaired(root: Mapping, faulty: list[TreePath], history: list[Mapping]) -> Mapping | None:
    """The tree without its faults; None if something that a ruleset must have is among them."""
    versions: dict[TreePath, Iterator[Node]] = {}
    for _ in range(_ROUNDS):
        if not faulty:
            return root
        if () in faulty:
            return None
        gone: list[tuple[str, Scalar]] = []
        # Backwards, so that taking an item out of a list does not renumber those still to come.
        for entry in sorted(set(map(_entry_of, faulty)), key=_order, reverse=True):
            current = _at(root, entry)
            if current is None:
                continue
            earlier = next(versions.setdefault(entry, _versions(entry, current, history)), None)
            root = _replaced(root, entry, earlier)
            section, name = entry[0], entry[-1]
            if earlier is None and len(entry) == 2 and ruleset_shape().child(str(section)).by_id:
                gone.append((str(section), Scalar(str(name), current.place)))
        root = note_removed(root, gone)
        faulty = check(root, Mistakes())
    return None


def _entry_of(path: TreePath) -> TreePath:
    """The rule that a fault lies in: the path as far as its first id, or the item of a top-level list."""
    shape = ruleset_shape()
    for depth, step in enumerate(path):
        if isinstance(step, int):
            return path[: depth + 1] if depth == 1 else path[:depth]
        if shape.by_id and step not in shape.properties:
            return path[: depth + 1]
        shape = shape.child(step)
    return path


def _order(path: TreePath) -> list[tuple[str, int]]:
    return [(step, 0) if isinstance(step, str) else ("", step) for step in path]


def _versions(entry: TreePath, current: Node, history: list[Mapping]) -> Iterator[Node]:
    for root in reversed(history):
        version = _at(root, entry)
        if version is not None and version != current:
            current = version
            yield version


def _at(node: Node | None, path: TreePath) -> Node | None:
    for step in path:
        if isinstance(node, Mapping) and isinstance(step, str):
            node = node.entries.get(step)
        elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
        else:
            return None
    return node


def _replaced(mapping: Mapping, path: TreePath, value: Node | None) -> Mapping:
    key = str(path[0])
    child = mapping.entries[key]
    if len(path) > 1 and isinstance(child, Mapping):
        value = _replaced(child, path[1:], value)
    elif len(path) > 1 and isinstance(child, Sequence):
        value = Sequence(tuple(item for index, item in enumerate(child.items) if index != path[1]), child.place)
    return mapping.without(key) if value is None else mapping.with_entry(key, value)
