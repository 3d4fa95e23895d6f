"""Read the messages of OpenModelica's runtime. A text of another form passes through as it is."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

# Lines that only say that something failed, after the line that says what.
_NOISE = re.compile(
    r"terminated by an assertion|^fmi2\w+: failed|Illegal model exchange call|simulation terminated"
    r"|assertion has been violated|Untreated assertion"
)
_SOURCE_LINE = re.compile(r"^[^\n]*?\.mo:\d+: ")


def last_cause(messages: Sequence[str]) -> str:
    """Return the last message that says what went wrong, on one line."""
    for text in reversed(messages):
        # An assert is written as: heading, newline, (condition) --> "message".
        if quoted := re.search(r'--> "(.*)"', text, re.DOTALL):
            return " ".join(quoted[1].split())
        if not _NOISE.search(text):
            return " ".join(_SOURCE_LINE.sub("", text).split())
    return " ".join(messages[-1].split()) if messages else ""


def is_endless_event(message: str) -> bool:
    return "event iterations" in message


def unknowns_named_by(message: str, unpacked: Path, identifier: str) -> list[str]:
    """Return what a system of equations solves for, if the message gives the number of one."""
    if not (system := re.search(r"(?:linear system |residualFunc)(\d+)", message)):
        return []
    try:
        notes = json.loads((unpacked / "resources" / f"{identifier}_info.json").read_bytes())
        names = {each["eqIndex"]: each for each in notes["equations"]}[int(system[1])]["defines"]
    except (OSError, ValueError, KeyError):
        return []
    return [re.sub(r"^(?:der\()+(.*?)\)+$", r"\1", name) for name in names if "$" not in name]
