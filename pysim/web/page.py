"""Put the page together from its source files, Plotly's script and the data."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from pysim import __version__
from pysim.web.column_packing import as_json, compressed
from pysim.web.labels import Caption
from pysim.web.script_bundling import STATIC, bundle


def page_text(
    scenarios: Sequence[tuple[str, Caption]], blocks: Mapping[str, Any], *, live: bool = False
) -> str:
    """Return the HTML. Each of `blocks` is data that the page unpacks when it first needs it."""
    index = {
        "version": __version__,
        "scenarios": [{"name": name, **caption._asdict()} for name, caption in scenarios],
    }
    # Only the steady curves need Plotly, which is larger than all the rest.
    library, library_hash = _plotly() if live or blocks["charts"] else ("", "")
    packed = {name: compressed(as_json(block)) for name, block in {"index": index, **blocks}.items()}
    script = bundle("start-live.js" if live else "start-report.js") + ";"
    # The browser itself then refuses any other script, and any request but the live page's own.
    policy = (
        f"default-src 'none'; script-src {_hash(script)} {library_hash}; style-src 'unsafe-inline'; "
        f"img-src data:; base-uri 'none'; form-action 'none'; connect-src '{'self' if live else 'none'}'"
    )
    styles = [path.read_text(encoding="utf-8") for path in sorted((STATIC / "styles").glob("*.css"))]
    pieces = {
        "head": f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<style>\n{''.join(styles)}</style>",
        "science": (STATIC / "science.html").read_text(encoding="utf-8"),
        "scripts": "".join(
            f'<script type="application/gzip" id="data-{name}">{text}</script>\n'
            for name, text in (packed | {"plotly": library}).items()
        )
        + f"<script>{script}</script>",
    }
    frame = (STATIC / "page.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- insert (\w+) -->", lambda found: pieces[found[1]], frame)


@cache
def _plotly() -> tuple[str, str]:
    # Finding the file this way spares the import of Plotly itself.
    path = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))
    script = path.read_text(encoding="utf-8")
    return compressed(script), _hash(script)


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
