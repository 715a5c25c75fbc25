"""The start of a bundle that holds modules. From `def` on, it is pasted, and runs on Python 3.8."""

from typing import Any


def _bundled(modules: "dict[str, tuple[str, str]]") -> None:
    """Let `import` find these modules, each of which is a file's name and its text."""
    import builtins  # as the solution may have an `exec` or a `compile` of its own
    import sys
    from importlib.machinery import ModuleSpec

    class Loader:
        def find_spec(self: "Any", name: str, path: "Any", target: "Any" = None) -> "Any":
            if name in modules:
                return ModuleSpec(name, self, is_package=modules[name][0].endswith("__init__.py"))

        def create_module(self, spec: "Any") -> None:
            pass

        def exec_module(self, module: "Any") -> None:
            module.__file__, text = modules[module.__name__]
            code = builtins.compile(text, module.__file__, "exec", dont_inherit=True)
            builtins.exec(code, module.__dict__)

    sys.meta_path.insert(0, Loader())
