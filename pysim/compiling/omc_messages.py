"""Turn what omc says into errors and warnings that point at the user's own files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pysim.model.variant import CLASS_NAME

_START = re.compile(
    r"^(?:\[(?P<file>[^\n]*?):(?P<line>\d+):\d+-\d+:\d+:\w+\] )?(?P<level>Error|Warning|Notification): ", re.M
)
# These say nothing about the answer.
_HARMLESS = re.compile(r"package\.order|variables with redundant start|with default zero start", re.I)
_C_FAULT = re.compile(
    r"^.*(?:[Ee]rror:|CMake Error.*\n|undefined reference|cannot find|No such file).*", re.M
)
_LONGEST = 1200


@dataclass(frozen=True)
class Message:
    level: str
    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


def parse(said: str, folders: Mapping[str, str]) -> list[Message]:
    """`folders` holds the user's folder for each copy that omc was given."""
    for copy, original in folders.items():
        said = said.replace(copy, original)
    starts = list(_START.finditer(said))
    messages = []
    for start, end in zip(starts, [*(each.start() for each in starts[1:]), len(said)], strict=False):
        text = said[start.end() : end].strip().replace(f"{CLASS_NAME}.", "").replace(CLASS_NAME, "the model")
        if "Build log:" in text and (causes := _C_FAULT.findall(text)):
            text = "Its C code does not build:\n" + "\n".join(causes)
        text = re.split(r" ?(?:For more information set|Use -d=|In OMEdit Tools)", text)[0]
        text = re.sub(r"\n\s+(\S+):[A-Z_]+\(.*", r" \1", text)  # omc's inner form of a variable
        text = " ".join(text.split()) if start["level"] == "Warning" else text
        place = (
            f"{start['file']}, line {start['line']}" if (start["file"] or "").lower().endswith(".mo") else ""
        )
        messages.append(
            Message(start["level"], place, text if len(text) < _LONGEST else text[:_LONGEST] + " …")
        )
    return messages


def errors(messages: list[Message]) -> str:
    """Return the first few errors, which are the causes of the rest."""
    lines = []
    for previous, message in zip([None, *messages], messages, strict=False):
        if message.level == "Error":
            lines.append(str(message))
            if previous and previous.text == "From here:" and previous.place:
                lines[-1] += f" (from {previous.place})"
    return "\n".join(list(dict.fromkeys(lines))[:3])


def warnings(messages: list[Message]) -> list[str]:
    serious = (each for each in messages if each.level != "Notification" and not _HARMLESS.search(each.text))
    return list(dict.fromkeys(map(str, serious)))
