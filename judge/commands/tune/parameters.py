"""The parameters that `tune` searches, as the command line gives them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...kit import SetupError
from ...problem.files import parse_score
from ...results import Score


@dataclass(frozen=True)
class Parameter:
    name: str
    choices: tuple[str, ...] = ()  # if there are none, it is a range
    low: Score = 0
    high: Score = 0
    log: bool = False


def _parameter(text: str) -> Parameter:
    def refusal(cause: str) -> SetupError:
        return SetupError(f"--param {text}: {cause}")

    name, _, values = map(str.strip, text.partition("="))
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or name == "SEED":
        raise refusal("the name must suit an environment variable, and not be SEED")
    if "," in values and ":" not in values:
        return Parameter(name, tuple(dict.fromkeys(map(str.strip, values.split(",")))))
    match [
        parse_score(word) if n < 2 else word for n, word in enumerate(values.lower().split(":"))
    ]:
        case [int() | float() as low, int() | float() as high, *scale] if scale in ([], ["log"]):
            if not -1e15 <= low < high <= 1e15 or (scale and low <= 0):
                raise refusal("it needs LOW < HIGH, both within 1e15, and 0 < LOW for log")
            return Parameter(name, (), low, high, bool(scale))
    raise refusal("write NAME=LOW:HIGH, NAME=LOW:HIGH:log or NAME=A,B,C")


def parse_parameters(texts: Sequence[str]) -> list[Parameter]:
    parameters = sorted(map(_parameter, texts), key=lambda parameter: parameter.name)
    if len({parameter.name for parameter in parameters}) < len(parameters):
        raise SetupError("--param names one variable twice")
    return parameters
