"""getModelInstance rounds each number to six digits. The text of the modifiers has them all."""

import math
import re
from collections import defaultdict, deque
from collections.abc import Iterable

from pysim.model.expressions import Expression, kind

_NUMERAL = re.compile(r"(?<![\w.])\d+\.?\d*(?:[eE][-+]?\d+)?")


def restored(expression: Expression, texts: Iterable[str]) -> Expression:
    """Return the expression with each number as these texts spell it, matched in order."""
    spelled: dict[str, deque[float]] = defaultdict(deque)
    for text in texts:
        for number in map(float, _NUMERAL.findall(text)):
            spelled[f"{number:.6g}"].append(number)

    def restore(node: Expression) -> Expression:
        if isinstance(node, list):
            return [restore(each) for each in node]
        if isinstance(node, dict):
            return node if kind(node) == "enum" else {key: restore(each) for key, each in node.items()}
        if type(node) not in (int, float) or not (queue := spelled[f"{abs(node):.6g}"]):
            return node
        exact = math.copysign(queue.popleft() if len(queue) > 1 else queue[0], node)
        return node if exact == node else exact

    return restore(expression)
