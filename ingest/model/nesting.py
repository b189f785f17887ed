"""Refuse JSON that is nested too deep, before a parser recurses into it."""

import re
from itertools import accumulate

from ingest.model.errors import InputError
from ingest.model.limits import MAX_JSON_DEPTH

# Each match skips text and strings and ends in a bracket, or at the end.
_TO_A_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]?)', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}


def check_depth(json_text: str) -> None:
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, _TO_A_BRACKET.findall(json_text)))
    if max(depths, default=0) > MAX_JSON_DEPTH:
        raise InputError("too-deep", f"Its JSON is nested more than {MAX_JSON_DEPTH} deep.")
