"""The same whole numbers, as users bring them. Each kind holds 0 to 127 exactly."""

from decimal import Decimal
from fractions import Fraction

import numpy

DTYPES = "uint8", "int8", "int32", "uint32", "int64", "uint64", "float16", "float32", "float64"
ITEMS = {"float": float, "Fraction": Fraction, "Decimal": Decimal}
ITEMS |= {f"{dtype} scalars": getattr(numpy, dtype) for dtype in ("uint8", "int32", "float32")}
KINDS = ["list", "tuple", "generator", *ITEMS, *DTYPES]


def as_kind(kind, numbers):
    """A list of numbers, or of such lists, in another form."""
    if kind in DTYPES:
        return numpy.array(numbers, dtype=kind)
    item = ITEMS.get(kind, int)
    parts = (as_kind(kind, x) if isinstance(x, list | tuple) else item(x) for x in numbers)
    return parts if kind == "generator" else tuple(parts) if kind == "tuple" else list(parts)
