"""`make sync`: rewrite the copy that ends each template.

A line `# ---- NAME` marks where the code of templates/NAME.py is copied, to the end of the file.
"""

import re
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parent.parent / "templates"


def synced(template):
    """The text that a template should have."""
    text = template.read_text()
    if not (mark := re.search(r"^# ---- (\w+)", text, re.MULTILINE)):
        return text
    source = TEMPLATES / f"{mark[1]}.py"
    code = synced(source).split('"""\n\n', 1)[1]  # all but its header
    own = text[: mark.start()]
    return f"{own}# ---- {mark[1]}: a copy of {source.name}, kept by `make sync` ----\n{code}"


if __name__ == "__main__":
    for path in TEMPLATES.glob("*.py"):
        path.write_text(synced(path))
