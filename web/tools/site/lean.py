"""The app's Python without what only its readers and mypy need.

MicroPython compiles it at every start, and this takes a third off. Line numbers stay as they are.
"""

import ast
import io
import itertools
import tokenize
from collections.abc import Iterator

Place = tuple[int, int]  # a line, from 1, and a byte in it
Cut = tuple[Place, Place, bytes]


def lean(source: bytes) -> bytes:
    starts = [0, 0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
    cuts = [*_comments(source), *_unneeded(ast.parse(source))]
    spans = [(starts[a[0]] + a[1], starts[b[0]] + b[1], stand_in) for a, b, stand_in in cuts]
    parts, done = [], 0
    for start, end, stand_in in sorted(spans):
        if stand_in == b"->":  # The tree does not say where the arrow is.
            start, stand_in = source.rindex(b" ->", 0, start), b""
        if start >= done:  # Otherwise it is inside a longer cut.
            parts += [source[done:start], stand_in, b"\n" * source.count(b"\n", start, end)]
            done = end
    return b"\n".join(map(_narrow, b"".join([*parts, source[done:]]).split(b"\n")))


def _narrow(line: bytes) -> bytes:
    """One space for each level."""
    indent = len(line) - len(line.lstrip())
    return (b" " * (indent // 4) + line[indent:]).rstrip()


def _comments(source: bytes) -> Iterator[Cut]:
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            line, column = token.start[0], len(token.line[: token.start[1]].encode())
            yield (line, column), (line, column + len(token.string.encode())), b""


def _unneeded(tree: ast.Module) -> Iterator[Cut]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            idle = [statement for statement in node.body if _does_nothing(statement)]
            stand_in = b"pass" if len(idle) == len(node.body) else b""
            yield from ((_start(statement), _end(statement), stand_in) for statement in idle)
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield _start(node.returns), _end(node.returns), b"->"
        if isinstance(node, ast.arg) and node.annotation:
            yield (node.lineno, node.col_offset + len(node.arg)), _end(node.annotation), b""
        if isinstance(node, ast.AnnAssign) and node.value:
            yield _end(node.target), _end(node.annotation), b""


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return True
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.ImportFrom(module="__future__" | "typing"):
            return True
    return False


def _start(node: ast.stmt | ast.expr) -> Place:
    return node.lineno, node.col_offset


def _end(node: ast.stmt | ast.expr) -> Place:
    return node.end_lineno or 0, node.end_col_offset or 0
