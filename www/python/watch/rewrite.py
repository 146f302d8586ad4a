"""Rewrites a program so that its subscripts and its changes to containers go through `Hooks`.

    grid[r][c]        becomes   read(0b11, grid, r, c)
    grid[r][c] = 1    becomes   place(0b11, grid, r, c).value = 1
    queue.append      becomes   method(queue, "append")
    while queue:      becomes   while test(True if queue else False):

The first argument of `read` and `place` has a bit for each index that is computed rather than written
out. Every line keeps its number, and every expression its value.
"""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from .hooks import CHANGING_METHODS, hook_name

MOST_INDICES = 3
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
IN_PLACE_OPERATORS = {
    ast.Add: "iadd",
    ast.Sub: "isub",
    ast.Mult: "imul",
    ast.BitOr: "ior",
    ast.BitAnd: "iand",
    ast.BitXor: "ixor",
}


@dataclass
class Lines:
    """What is known about each line before the program runs."""

    # The names that a line may assign, such as `count` or `self.board`.
    assigned: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    with_comprehension: set[int] = field(default_factory=set)


def survey(tree: ast.Module) -> Lines:
    lines = Lines()
    for node in ast.walk(tree):
        if isinstance(node, COMPREHENSIONS):
            lines.with_comprehension.add(node.lineno)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id != "_":
            lines.assigned[node.lineno].append(node.id)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and isinstance(node.value, ast.Name):
            lines.assigned[node.lineno].append(f"{node.value.id}.{node.attr}")
    return lines


def rewrite(tree: ast.Module) -> ast.Module:
    rewritten: ast.Module = Rewriter().visit(tree)
    return ast.fix_missing_locations(rewritten)


def call_hook(name: str, arguments: list[ast.expr], original: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(hook_name(name), ast.Load()), arguments, []), original)


def is_computed(index: ast.expr) -> bool:
    """`row[-1]` and `row[-k]` count from the end on purpose."""
    is_negated = isinstance(index, ast.UnaryOp) and isinstance(index.op, ast.USub | ast.Invert)
    return not is_negated and not isinstance(index, ast.Constant)


def has_effects(index: ast.expr) -> bool:
    return any(isinstance(node, ast.Call | ast.NamedExpr | ast.Yield | ast.Await) for node in ast.walk(index))


def unchain(node: ast.Subscript) -> tuple[ast.expr, list[ast.expr]]:
    """Splits `a[i][j]` into `a` and its indices, as far as they can be evaluated before any is used."""
    root, indices = node.value, [node.slice]
    while isinstance(root, ast.Subscript) and len(indices) < MOST_INDICES:
        if isinstance(root.slice, ast.Slice) or isinstance(indices[0], ast.Slice) or has_effects(indices[0]):
            break
        indices.insert(0, root.slice)
        root = root.value
    return root, indices


class Rewriter(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_read = isinstance(node.ctx, ast.Load)
        if is_read and isinstance(node.slice, ast.Slice):
            return self.generic_visit(node)
        root, indices = unchain(node)
        computed = sum(1 << place for place, index in enumerate(indices) if is_computed(index))
        arguments = [ast.Constant(computed), self.visit(root), *map(self.visit, indices)]
        if is_read:
            return call_hook("read", arguments, node)
        return ast.copy_location(ast.Attribute(call_hook("place", arguments, node), "value", node.ctx), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in CHANGING_METHODS:
            return call_hook("method", [node.value, ast.Constant(node.attr)], node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        operator = IN_PLACE_OPERATORS.get(type(node.op))
        if not operator or not isinstance(node.target, ast.Name):
            return node
        old = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        new = call_hook("in_place", [ast.Constant(operator), old, node.value], node)
        return ast.copy_location(ast.Assign([node.target], new), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], ast.In | ast.NotIn):
            return node
        test = call_hook("is_in", [node.left, node.comparators[0]], node)
        return test if isinstance(node.ops[0], ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), test), node)

    def visit_If(self, node: ast.If | ast.While) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.test, ast.Constant):
            # `bool(a and b)` would ask a false `a` for its truth twice.
            outcome = ast.IfExp(node.test, ast.Constant(True), ast.Constant(False))
            node.test = call_hook("test", [outcome], node.test)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_If(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """A dataclass may read its annotations as text."""
        if node.value:
            node.target, node.value = self.visit(node.target), self.visit(node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern looks like an expression, and is none."""
        node.guard = node.guard and self.visit(node.guard)
        node.body = [self.visit(statement) for statement in node.body]
        return node
