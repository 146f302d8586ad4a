"""Undoes what a program did to the interpreter, so that the next run starts clean."""

import ast
import builtins
import gc
import importlib
import io
import os
import random
import sys
from contextlib import suppress
from types import ModuleType

ALWAYS_RESTORED = [builtins, sys, io, os]
# Importing these does something, which has to happen in the run.
NOT_IMPORTED_EARLY = {"antigravity", "this"}


def import_modules_of(source: str) -> list[ModuleType]:
    """Imports the standard modules that a program names, so that they can be noted before it changes them."""
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)

    modules = []
    for name in names - NOT_IMPORTED_EARLY:
        if name.partition(".")[0] in sys.stdlib_module_names:
            # The program meets the same error at its own line.
            with suppress(Exception):
                modules.append(importlib.import_module(name))
    return modules


class Snapshot:
    """The interpreter's settings, and the attributes of the modules that a program is likely to change."""

    def __init__(self, imports: list[ModuleType]) -> None:
        modules = dict.fromkeys(ALWAYS_RESTORED + imports)
        self.namespaces = [(vars(module), vars(module).copy()) for module in modules]
        self.uses_random = random in modules
        self.path = sys.path.copy()
        self.most_digits = sys.get_int_max_str_digits()
        self.gc_threshold = gc.get_threshold()

    def restore(self) -> None:
        # The builtins come first, since everything after this may call them.
        for namespace, saved in self.namespaces:
            namespace.update(saved)
            if len(namespace) > len(saved):
                remove_additions(namespace, saved)
        sys.settrace(None)
        sys.setprofile(None)
        sys.path[:] = self.path
        sys.set_int_max_str_digits(self.most_digits)
        gc.set_threshold(*self.gc_threshold)
        gc.enable()
        if self.uses_random:
            random.seed()


def remove_additions(namespace: dict[str, object], saved: dict[str, object]) -> None:
    for name in namespace.keys() - saved.keys():
        # A submodule stays imported, so its package has to keep it.
        is_submodule = f"{namespace['__name__']}.{name}" in sys.modules
        if not is_submodule:
            del namespace[name]
