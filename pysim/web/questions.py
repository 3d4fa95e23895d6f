"""The question that each preset answers, read from the documentation page of the library's Examples."""

import re
from collections.abc import Sequence

from pysim.scenario.library import library, presets

_PAGE = "Examples/package.mo"
_SECTION = re.compile(r"<h4>(.*?)</h4>(.*?)(?=<h4>|</html>)", re.DOTALL)
_LINK = re.compile(r"modelica://([\w.]+)")
# A list of no more than this fits in one row, and keeps the user's order.
_FEW = 4


def questions() -> dict[str, str]:
    """Return the question by the name of each preset that has one, in the order of that page."""
    names = {preset.class_name: name for name, preset in presets().items()}
    return {
        names[target]: " ".join(question.split())
        for question, links in _SECTION.findall(library().text(_PAGE))
        for target in _LINK.findall(links)
        if target in names
    }


def page_order(names: Sequence[str]) -> list[int]:
    """Return the places of the names: the user's own scenarios first, and then the presets by question."""
    ranks = {name: rank for rank, name in enumerate(questions() | dict.fromkeys(presets()))}
    places = range(len(names))
    return sorted(places, key=lambda place: ranks.get(names[place], -1) * (len(names) > _FEW))
