"""Run each benchmark in a process of its own, so that none warms or swells another."""

import argparse
import ast
import subprocess
import sys
import time
from pathlib import Path

from benchmarks._report import machine

_FOLDER = Path(__file__).parent


def main() -> int:
    known = sorted(path.stem for path in _FOLDER.glob("[!_]*.py"))
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Print the figures as Markdown."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"{', '.join(unknown)} is not one of {', '.join(known)}")
    print(machine())
    failed = []
    for name in names:
        about = ast.get_docstring(ast.parse((_FOLDER / f"{name}.py").read_text(encoding="utf-8"))) or name
        print(f"\n## {about.splitlines()[0].rstrip('.')}\n", flush=True)
        started = time.monotonic()
        command = [sys.executable, "-c", f"from benchmarks.{name} import main; main()"]
        if subprocess.run(command, cwd=_FOLDER.parent, check=False).returncode:
            failed.append(name)
        print(f"({name} took {time.monotonic() - started:.0f} s)", file=sys.stderr)
    if failed:
        print(f"These benchmarks failed: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
