"""Reads a learner's Python without running it: the tests left in it, and what the judge would not take."""

import ast
import builtins
import importlib
import sys

JUDGE_VERSION = (3, 13)
TEST_NAMES = {"solution", "input", "open", "stdin", "exit", "quit", "unittest", "pytest", "doctest"}
TEST_ATTRIBUTES = {"stdin", "exit", "_exit"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_bound(statement):
    """The names that a statement gives a value to, in its own scope."""
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    if isinstance(statement, ast.Name):
        return {statement.id} if isinstance(statement.ctx, ast.Store) else set()
    if isinstance(statement, ast.alias):
        return {(statement.asname or statement.name).split(".")[0]}
    if isinstance(statement, ast.comprehension):
        return set()
    return set().union(*map(names_bound, ast.iter_child_nodes(statement)))


def mentions(statement, names):
    """Whether a statement reads one of these names from outside itself, or touches the terminal."""
    read, own = set(), set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else own).add(node.id)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Attribute) and node.attr in TEST_ATTRIBUTES:
            if getattr(node.value, "id", None) in ("sys", "os"):
                return True
        elif isinstance(node, ast.Subscript) and getattr(node.value, "attr", None) == "argv":
            return True
    if isinstance(statement, (ast.Assign, ast.AugAssign)):
        own -= names_bound(statement)
    return bool((read - own) & names)


def is_definition(statement):
    """It names something and runs nothing yet, as `read = sys.stdin.readline` does too."""
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Attribute):
        return not any(isinstance(node, ast.Call) for node in ast.walk(statement))
    if isinstance(statement, ast.Assign):
        return isinstance(statement.value, ast.Lambda)
    return isinstance(statement, DEFINITIONS)


def is_report(statement):
    """An assert, a print or a raise: none of them sets anything up."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return getattr(statement.value.func, "id", None) in ("print", "pprint")
    return isinstance(statement, (ast.Assert, ast.Raise))


def is_main_guard(statement):
    return isinstance(statement, ast.If) and "__name__" in ast.dump(statement.test)


def test_names(body):
    """The names whose use marks a test: `solution`, input, and every function that leads to them."""
    definitions = [each for each in body if is_definition(each)]
    names = TEST_NAMES.difference(*map(names_bound, definitions)) | {"solution"}
    while True:
        found = {name for each in definitions if mentions(each, names) for name in names_bound(each)} - names
        if not found:
            return names
        names |= found


def parts_of(statement):
    """`n, STEPS = int(input()), [...]` is a test and a constant, so it counts as two assignments."""
    if not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
        return [statement]
    targets, values = (getattr(side, "elts", []) for side in (statement.targets[0], statement.value))
    in_pairs = 0 < len(targets) == len(values) and not any(isinstance(each, ast.Starred) for each in targets + values)
    if not in_pairs or not mentions(statement, TEST_NAMES):
        return [statement]
    return [ast.copy_location(ast.Assign([target], value), statement) for target, value in zip(targets, values)]


def split_leftovers(body):
    """Parts the top level into what the solution needs, and tests that would dirty its state."""
    body = [part for statement in body for part in parts_of(statement)]
    names = test_names(body)
    kept, leftovers = [], []
    for statement in body:
        bound = names_bound(statement)
        if is_definition(statement) or isinstance(statement, (ast.Import, ast.ImportFrom)) or is_main_guard(statement):
            kept.append(statement)
        elif "solution" in bound or not (is_report(statement) or mentions(statement, names)):
            kept.append(statement)
            names -= bound - TEST_NAMES
        else:
            leftovers.append(statement)
            names |= bound
    return kept, leftovers


def annotations(node, in_function=False):
    """Each annotation that Python evaluated at once before 3.14, and whether it lies in a function."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        written = [getattr(each, "annotation", None) for each in ast.walk(node.args)] + [node.returns]
        yield from ((each, in_function) for each in written if each)
        in_function = True
    elif isinstance(node, ast.AnnAssign) and not in_function:
        yield node.annotation, False
    for child in ast.iter_child_nodes(node):
        yield from annotations(child, in_function)


def starred_names(statement):
    if not isinstance(statement, ast.ImportFrom) or statement.names[0].name != "*":
        return set()
    try:
        return set(dir(importlib.import_module(statement.module)))
    except Exception:
        return set()  # The run reports it.


def unknown_annotation(body):
    """The first name in an annotation that has no value by then, such as `List` with no import."""
    if any(isinstance(each, ast.ImportFrom) and each.module == "__future__" for each in body):
        return None
    known = set(dir(builtins))
    later = set().union(*map(names_bound, body), *map(starred_names, body))
    for statement in body:
        inside = [node for node in ast.walk(statement) if node is not statement]
        local = set().union(*map(names_bound, inside), (getattr(node, "name", None) for node in inside))
        for annotation, in_function in annotations(statement):
            for node in ast.walk(annotation):
                if isinstance(node, ast.Name) and node.id not in known | local | (later if in_function else set()):
                    return node
        known |= names_bound(statement) | starred_names(statement)
    return None


def newer_than_the_judge(source, body):
    """What this Python lets through, and the judge's fails on."""
    if sys.version_info[:2] <= JUDGE_VERSION:
        return
    name = unknown_annotation(body)
    if name:
        yield {"code": "annotation", "name": name.id, "line": name.lineno}
    try:
        ast.parse(source, feature_version=JUDGE_VERSION)
    except SyntaxError as error:
        yield {"code": "judge-form", "form": "new-syntax", "line": error.lineno}


def read(source, file):
    """The tree without its leftover tests, and the remarks that types.d.ts calls CodeRemark."""
    tree = ast.parse(source, file)
    tree.body, leftovers = split_leftovers(tree.body)
    remarks = list(newer_than_the_judge(source, tree.body))
    if leftovers:
        remarks.append({"code": "leftover-code", "lines": sorted({each.lineno for each in leftovers})})
    return tree, remarks
