"""Following a solution's imports to the user's own modules and to the templates."""

import importlib.util
import os
import re
import sys
from importlib.machinery import PathFinder
from pathlib import Path

from ..kit import SetupError, kit_templates
from .source import Import, Line, global_names, imports, read, text_of

_STANDARD = {*sys.stdlib_module_names, "__main__"}
_KIT_PACKAGES = ("annealkit", "annealkit.templates", "templates")


def _installed(name: str) -> bool:
    return name in _STANDARD or bool(getattr(importlib.util.find_spec(name), "origin", None))


class Modules:
    """As in Python, a file beside the solution outranks any library that is not built in."""

    def __init__(self, solution: Path, lines: list[Line], whole_templates: bool) -> None:
        self.solution, self.whole_templates = solution, whole_templates
        self.own: dict[str, tuple[Path, list[Line]]] = {}  # a bare folder has no lines
        self.templates: dict[str, tuple[Path, set[str]]] = {}  # with the names taken from each
        self.libraries: set[str] = set()  # those outside the standard one
        self.edits_path = False
        self.follow(lines, "")

    def follow(self, lines: list[Line], package: str) -> None:
        self.edits_path |= bool(re.search(r"(?m)^[^#\n]*\bsys\.path\b", text_of(lines)))
        for wish in imports(lines):
            if (cause := self.grant(wish, package)) and not wish.optional:
                place = f"{lines[0].path}:{wish.lines[0] + 1}"
                raise SetupError(f"{place}: {wish.module} cannot be bundled: {cause}")

    def grant(self, wish: Import, package: str) -> str | None:
        """Take what an import needs, or say why it would fail on a contest's judge."""
        try:
            module = importlib.util.resolve_name(wish.module, package)
        except ImportError:
            return "a relative import must stay inside a package beside the solution"
        parts = module.split(".")
        if not self.take(parts[0]):
            return self.library(parts[0])
        names = [name for name, _ in wish.names]
        if not all(self.take(".".join(parts[:n])) for n in range(2, len(parts) + 1)):
            known = f"; the templates are {', '.join(kit_templates())}"
            return "there is no such file" + known * (parts[0] in _KIT_PACKAGES)
        if module in self.templates:
            path, taken = self.templates[module]
            taken.update(global_names(read(path)[0])[0] if names in ([], ["*"]) else names)
            return None
        lines = self.own[module][1]
        for name in re.findall(r"\w+", text_of(lines)) if names == ["*"] else names:  # see __all__
            if self.take(f"{module}.{name}"):
                self.grant(wish._replace(module=f"{module}.{name}", names=[]), package)
            elif not lines:
                return f"it has no `{name}`"
        return None

    def take(self, name: str) -> bool:
        """Whether the module is the user's or the kit's."""
        if name in self.own or name in self.templates:
            return True
        base, (package, _, last) = (
            self.solution.parent / name.replace(".", "/"),
            name.rpartition("."),
        )
        files = base / "__init__.py", base.with_suffix(".py")
        file = next(filter(Path.is_file, files), None)
        if name in sys.builtin_module_names or (file == self.solution and _installed(name)):
            return False
        template = kit_templates().get(last) if package in _KIT_PACKAGES[1:] else None
        if template and (file or template).samefile(template) and not self.whole_templates:
            self.templates[name] = template, set()
        elif file := file or template:
            self.own[name] = file, read(file)[0]
            self.follow(self.own[name][1], name if file == files[0] else package)
        elif name in _KIT_PACKAGES or (
            any(base.rglob("*.py")) and (package or not _installed(name))
        ):
            self.own[name] = files[0], []
        return name in self.own or name in self.templates

    def library(self, name: str) -> str | None:
        if name in _STANDARD:
            return None
        self.libraries.add(name)
        places = [str(self.solution.parent), *os.getenv("PYTHONPATH", "").split(os.pathsep)]
        places = [place for place in places if place and not place.endswith("-packages")]
        found = PathFinder.find_spec(name, places)
        if found and (found.origin or not _installed(name)):
            return f"{found.origin or name} is not a .py file beside the solution"
        return "put it beside the solution" if self.edits_path and not _installed(name) else None
