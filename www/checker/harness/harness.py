"""Calls a learner's Python solution with fresh state. Runs in CPython 3.8+ and in Pyodide.

    program = Program(source)
    outcome = program.run(game_board, table)

An outcome is a dict of plain JSON values, as Outcome in types.d.ts describes.
"""

import ast
import importlib
import inspect
import io
import sys
import time
import traceback
import types
from builtins import bytes, len  # Capture uses these while the solution may have replaced them.

FILE = "<solution>"
OUTPUT_CAP = 4000
JUDGE_RECURSION_LIMIT = 1000
# A grid has 2,500 cells, so only endless recursion goes deeper. The cap ends it before memory does.
RECURSION_CAP = 20000
LARGEST_ANSWER = 2**31 - 1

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


def split_leftovers(body):
    """Parts the top level into what the solution needs, and tests that would dirty its state."""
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


def imported_modules(tree):
    """The modules that the code imports, and so could keep state in."""
    names = ["builtins", "sys"]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    modules = []
    for name in dict.fromkeys(names):
        try:
            modules.append(importlib.import_module(name))
        except Exception:
            pass  # The run reports it, with its line, if that import is ever reached.
    # Pyodide's `js` imports as a proxy, which has no names to put back.
    return [module for module in modules if isinstance(module, types.ModuleType)]


def restore(values, saved):
    """Puts a module's names back. It uses no builtins, since those may be what was replaced."""
    for name in values.keys() - saved.keys():
        # Importing `a.b` adds `b` to `a` only once, so that one has to stay.
        if values[name].__class__ is not types.ModuleType:
            del values[name]
    values.update(saved)


class Capture(io.RawIOBase):
    """Keeps the start of what is printed."""

    def __init__(self, on_print):
        self.kept = b""
        self.on_print = on_print

    def writable(self):
        return True

    def write(self, data):
        part = bytes(data[: OUTPUT_CAP - len(self.kept)])
        if part:
            self.kept += part
            if self.on_print:
                self.on_print(part.decode("utf-8", "replace"))
        return len(data)

    def close(self):
        pass


def own_line(error):
    """The deepest line of the learner's code that the error passed through."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None


def describe(error):
    return traceback.format_exception_only(type(error), error)[-1].strip()[:300]


def without_none(fields):
    """JSON would turn None into null, where JavaScript expects no field."""
    return {key: value for key, value in fields.items() if value is not None}


def cannot_run(code, detail, line=None):
    return without_none({"kind": "cannot-run", "code": code, "detail": detail, "line": line})


def failure(error, loaded):
    line = own_line(error)
    if isinstance(error, KeyboardInterrupt):
        return {"kind": "timeout", "line": line}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return cannot_run("missing-import", error.name, line)
    if isinstance(error, ImportError) or not loaded:
        return cannot_run("load-error", describe(error), line)
    return {"kind": "crashed", "message": describe(error), "line": line}


def answer(value):
    if type(value) is int:
        return {"kind": "answer", "value": max(-LARGEST_ANSWER, min(value, LARGEST_ANSWER))}
    kind = type(value)
    name = kind.__name__ if kind.__module__ == "builtins" else kind.__module__ + "." + kind.__name__
    return cannot_run("not-an-integer", "None" if value is None else "%.60s (%s)" % (value, name))


def takes_two_grids(function):
    try:
        inspect.signature(function).bind([], [])
    except TypeError:
        return False
    return True


class Program:
    def __init__(self, source):
        self.problem = None
        self.skipped = []
        try:
            tree = ast.parse(source, FILE)
            tree.body, leftovers = split_leftovers(tree.body)
            self.code = compile(tree, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            detail = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
            self.problem = cannot_run("syntax-error", detail, getattr(error, "lineno", None))
            return
        self.skipped = [statement.lineno for statement in leftovers]
        self.modules = imported_modules(tree)

    def run(self, game_board, table, on_print=None):
        """A KeyboardInterrupt inside the learner's code ends the run as a timeout."""
        if self.problem:
            return dict(self.problem, output="", ms=0)
        saved = [(vars(module), dict(vars(module))) for module in self.modules]
        limit, set_limit, clock = sys.getrecursionlimit(), sys.setrecursionlimit, time.perf_counter
        capture = Capture(on_print)
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        sys.stdout = sys.stderr = io.TextIOWrapper(capture, "utf-8", "replace", "\n", write_through=True)
        sys.setrecursionlimit = lambda wanted: set_limit(min(max(wanted, JUDGE_RECURSION_LIMIT), RECURSION_CAP))
        set_limit(JUDGE_RECURSION_LIMIT + sum(1 for _ in traceback.walk_stack(None)))
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__file__ = "solution.py"
        loaded, start = False, clock()
        try:
            try:
                exec(self.code, vars(module))
                loaded = True
                solution = vars(module).get("solution")
                found = takes_two_grids(solution)
                value = found and solution([row[:] for row in game_board], [row[:] for row in table])
            finally:
                ms = (clock() - start) * 1000
                for values, before in saved:
                    restore(values, before)
                set_limit(limit)
            outcome = answer(value) if found else cannot_run("missing-solution", "")
        except BaseException as error:
            outcome = failure(error, loaded)
        outcome.update(output=capture.kept.decode("utf-8", "replace"), ms=ms)
        return without_none(outcome)
