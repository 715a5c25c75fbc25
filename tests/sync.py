"""`make sync`: rewrite the copy that ends each template.

A line `# ---- NAME` marks where it begins. It holds the definitions of templates/NAME.py that the
template reaches, and `time_left`.
"""

import re

from judge.bundle.source import Line, global_names, text_of
from judge.bundle.templates import definitions
from judge.kit import kit_templates


def names(text):
    """The globals that some code binds, and those that it reads, if only in an annotation."""
    bound, used = global_names([Line(text, None, 1)])
    return bound, used | set(re.findall(r'[:>] "(\w+)', text))


def synced(template):
    """The text that a template should have, if the one that it copies is up to date."""
    text = template.read_text()
    if not (mark := re.search(r"^# ---- (\w+)", text, re.MULTILINE)):
        return text
    own, source = text[: mark.start()], kit_templates()[mark[1]]
    (bound, used), offered = names(own), names(source.read_text())[0]
    wanted, engine = {source: (used | {"time_left"}) & offered - bound}, kit_templates()["engine"]
    if more := used & names(engine.read_text())[0] - offered - bound:  # that NAME does not reach
        wanted[engine] = more
    code = re.sub(r'(?ms)^""".*?^"""\n+', "", text_of(definitions(wanted))).strip(
        "\n"
    )  # no headers
    for line in re.findall(r"^(?:import|_Any =) .*\n", own, re.MULTILINE):
        code = code.replace(line, "")
    return f"{own}# ---- {mark[1]}: kept by `make sync` ----\n{code.lstrip()}\n"


if __name__ == "__main__":
    for path in 2 * list(kit_templates().values()):  # twice, as some copy a copy
        path.write_text(synced(path))
