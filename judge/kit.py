"""Where the kit's templates and problems are, and the ways in which a command ends early."""

from pathlib import Path

KIT = Path(__file__).resolve().parent.parent
TEMPLATES, PROBLEMS = KIT / "templates", KIT / "problems"
COMMAND = "python3 -m judge" if __package__ == "judge" else "annealkit"


class SetupError(Exception):
    """The judge cannot do the job. The message is one line that names the cause."""


class BuildError(Exception):
    """A source file does not compile. The message is the compiler's."""


class Interrupted(SystemExit):
    """Ctrl-C, SIGTERM or SIGHUP arrived. The code is the exit status."""


def kit_templates() -> dict[str, Path]:
    return {path.stem: path for path in sorted(TEMPLATES.glob("[!_]*.py"))}


def kit_problems() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(PROBLEMS.glob("*/problem.toml"))}


def locate(target: str) -> Path:
    """The file or folder of that name, or else the kit's problem."""
    if target and (Path(target).is_file() or Path(target).is_dir()):
        return Path(target)
    kit = kit_problems()
    if target not in kit:
        raise SetupError(f"no file, folder or kit problem `{target}`; the kit has {', '.join(kit)}")
    return kit[target]
