"""Regular expressions for the dates and times that exist, written in a given format."""

import re
from collections.abc import Mapping
from itertools import pairwise

from hwrec.errors import OptionError
from hwrec.markup import quoted

_LEAP = "0[48]|[2468][048]|[13579][26]"  # the last two digits
_YEARS = {"YYYY": r"[12]\d{3}", "YY": r"\d\d"}
_LEAP_YEARS = {"YYYY": rf"[12]\d({_LEAP})|(1[26]|2[048])00", "YY": f"{_LEAP}|00"}
# In these, 0? is a zero that may be left out where a mark parts the numbers.
_DAYS = (
    {"DD": r"0?[1-9]|1\d|2[0-8]", "MM": "0?[1-9]|1[0-2]", **_YEARS},
    {"DD": "29|30", "MM": "0?[13-9]|1[0-2]", **_YEARS},
    {"DD": "31", "MM": "0?[13578]|1[02]", **_YEARS},
    {"DD": "29", "MM": "0?2", **_LEAP_YEARS},
)
_TIMES = ({"HH": r"0?\d|1\d|2[0-3]", "MM": r"[0-5]\d", "SS": r"[0-5]\d"},)
_PARTS: dict[str, tuple[Mapping[str, str], ...]] = {"date": _DAYS, "time": _TIMES}
_TOKEN = re.compile(r"(\w)\1*|\s+|\W")


def regex_of_format(kind: str, format: str) -> str:
    """`kind` is "date" or "time". A part of one letter, as in D/M/YY, is the same as that of two."""
    cases = _PARTS[kind]
    tokens = [found[0] for found in _TOKEN.finditer(format.strip().upper())]
    tokens = [2 * token if 2 * token in cases[0] and len(token) == 1 else token for token in tokens]
    parts = [token for token in tokens if token.isalnum()]
    if not parts or not cases[0].keys() >= set(parts) or len({part[0] for part in parts}) < len(parts):
        raise OptionError(
            f"{quoted(format)} is no format of a {kind}. Make it of {', '.join(cases[0])}, once each, and marks"
        )
    is_parted = len(parts) > 1 and all(any(not one.isalnum() for one in two) for two in pairwise(tokens))
    is_parted &= not any(map(str.isspace, tokens))  # a gap is too slight a sign to count digits by
    regex = "|".join(
        "".join(f"({case[token]})" if token in case else re.escape(token[0]) for token in tokens) for case in cases
    )
    return regex if is_parted else regex.replace("0?", "0")
