"""`make sync`: copy the engine to the end of every template that is marked for it."""

from pathlib import Path

TEMPLATES = Path(__file__).resolve().parent.parent / "templates"
MARK = "# ---- engine"


def synced(template):
    """The text that a template should have."""
    own, mark, _ = template.read_text().partition(MARK)
    return own + mark + (TEMPLATES / "engine.py").read_text().partition(MARK)[2] if mark else own


if __name__ == "__main__":
    for path in TEMPLATES.glob("*.py"):
        path.write_text(synced(path))
