"""A document is a YAML or JSON file as a tree that remembers the line of every value."""

from dataclasses import dataclass, field

from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import shortened

MAX_DEPTH = 40
MAX_VALUES = 500_000

Scalar = str | int | float | bool | None
Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""
Fault = tuple[Place, str]
"""What is wrong within some settings, and where."""


@dataclass(slots=True)
class Node:
    value: "Scalar | list[Node] | dict[str, Node]"
    line: int
    text: str = ""
    """A scalar as it was typed, so that `007` can still be a name."""
    key_lines: dict[str, int] = field(default_factory=dict)
    weight: int = 1
    """How many values this stands for once every alias in it is written out."""
    height: int = 0

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, dict) and isinstance(step, str):
            return self.value.get(step)
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        return None


@dataclass(frozen=True)
class Document:
    file: str
    root: Node
    findings: Findings

    def node(self, place: Place) -> Node | None:
        node: Node | None = self.root
        for step in place:
            node = node and node.child(step)
        return node

    def line(self, place: Place) -> int:
        """The line of a value, or of the nearest thing around it when the file leaves it out."""
        node, line = self.root, self.root.line
        for step in place:
            child = node.child(step)
            if child is None:
                break
            node, line = child, node.key_lines.get(str(step), child.line)
        return line

    def error(self, place: Place, message: str, unknown_field: str = "") -> None:
        self.findings.errors.append(Problem(self.file, self.line(place), message, unknown_field))

    def warn(self, place: Place, message: str) -> None:
        self.findings.warnings.append(Problem(self.file, self.line(place), message))


class TreeBuilder:
    """Builds a document from a parser's events, without recursion and within the limits."""

    def __init__(self, file: str, findings: Findings) -> None:
        self._file = file
        self._findings = findings
        self._open: list[tuple[Node, list[Node]]] = []
        self._root = Node(None, 1)

    def begin(self, node: Node) -> None:
        """Starts an empty list or mapping. What is added to a mapping is a key, its value, the next key, and so on."""
        self._check_limits(node)
        self._open.append((node, []))

    def add(self, node: Node) -> None:
        self._check_limits(node)
        if not self._open:
            self._root = node
            return
        parent, children = self._open[-1]
        children.append(node)
        parent.weight += node.weight
        parent.height = max(parent.height, node.height + 1)
        if parent.weight > MAX_VALUES:
            raise self.failure(parent.line, f"This expands to more than {MAX_VALUES:,} values, which is the limit.")

    def end(self) -> Node:
        node, children = self._open.pop()
        node.value = self._mapping(node, children) if isinstance(node.value, dict) else children
        self.add(node)
        return node

    def document(self) -> Document:
        return Document(self._file, self._root, self._findings)

    def failure(self, line: int | None, message: str) -> GameError:
        return GameError([Problem(self._file, line, message)])

    def _check_limits(self, node: Node) -> None:
        if len(self._open) + node.height > MAX_DEPTH:
            raise self.failure(node.line, f"This is nested more than {MAX_DEPTH} levels deep, which is the limit.")

    def _mapping(self, node: Node, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key.value, list | dict) or not key.text.strip():
                raise self.failure(key.line, "A key must be a word. Text that starts with { or [ needs quotes.")
            if key.text == "<<":
                merged = self._merged(value, key.line) | merged
            elif key.text in entries:
                message = f"`{shortened(key.text)}` is given twice; it is also on line {node.key_lines[key.text]}."
                self._findings.errors.append(Problem(self._file, key.line, message))
            else:
                entries[key.text] = value
                node.key_lines[key.text] = key.line
        return merged | entries

    def _merged(self, value: Node, line: int) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in value.value if isinstance(value.value, list) else [value]:
            if not isinstance(source.value, dict):
                raise self.failure(line, "`<<` takes an alias of some keys and values, such as *common.")
            merged = source.value | merged
        return merged
