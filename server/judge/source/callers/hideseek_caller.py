"""Calls a solution as LeetCode would: hideseek_caller.py FILE METHOD"""

import contextlib
import importlib
import sys
from typing import Any, Mapping

# Each is at hand by its name, and so is all that it holds. A later one wins.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()


def usual_names() -> dict[str, object]:
    modules = {name: importlib.import_module(name) for name in MODULES}
    with contextlib.suppress(ImportError):
        modules["sortedcontainers"] = importlib.import_module("sortedcontainers")
    names: dict[str, object] = {}
    for module in modules.values():
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", public)})
    return {**names, **modules, "__name__": "solution"}


def find_solution(names: dict[str, Any]) -> Any:
    """Returns the class Solution, which may be nested in one of the file's own classes."""
    scopes: list[Mapping[str, Any]] = [names]
    for scope in scopes:
        if "Solution" in scope:
            return scope["Solution"]
        classes = [value for value in scope.values() if isinstance(value, type)]
        scopes += [vars(own) for own in classes if own.__module__ == "solution"]
    raise NameError("there is no class Solution")


def call(file: str, method: str) -> object:
    arguments = [int(word) for word in sys.stdin.read().split()]
    names = usual_names()
    with open(file, "rb") as source:
        exec(compile(source.read(), file, "exec", dont_inherit=True), names)
    return getattr(find_solution(names)(), method)(*arguments)


sys.setrecursionlimit(550_000)
# What a solution prints is not its answer.
with contextlib.redirect_stdout(sys.stderr):
    result = call(*sys.argv[1:])
print(result)
