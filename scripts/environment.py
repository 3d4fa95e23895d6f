"""Make .venv, and install the given requirement into it, editable and at the pinned versions."""

import importlib.util
import os
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

PYTHON = ".venv/bin/python"
OLDEST = (3, 11)
# The Python Packaging Authority's pip in one file.
PIP_ADDRESS = os.environ.get("PIP_ZIPAPP", "https://bootstrap.pypa.io/pip/pip.pyz")


def succeeds(*command):
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def add_pip():
    """Debian's Python has no ensurepip until python3-venv is installed, which takes root."""
    install = ["install", "--quiet", "pip"]
    if succeeds(PYTHON, "-m", "ensurepip"):
        return
    if importlib.util.find_spec("pip") and succeeds(
        sys.executable, "-m", "pip", "--python", PYTHON, *install
    ):
        return
    print("This Python has no pip. Fetching it from", PIP_ADDRESS, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "pip.pyz")
        try:
            with urllib.request.urlopen(PIP_ADDRESS, timeout=60) as reply:
                archive.write_bytes(reply.read())
            subprocess.run([PYTHON, str(archive), *install, "--ignore-installed"], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(
                f"pip could not be set up: {error}\nInstall your system's python3-venv, and run make again."
            )


def main(requirement):
    if sys.version_info < OLDEST:
        version = sys.version.split()[0]
        sys.exit(
            f"This is Python {version}, and 3.11 or later is needed. Name one, as in: make PYTHON=python3.12"
        )
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        venv.create(".venv", symlinks=True, clear=not succeeds(PYTHON, "--version"))
        add_pip()
    print("Installing Python packages into .venv", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    sys.exit(subprocess.call([*pip, "--constraint", "requirements.txt", "--editable", requirement]))


if __name__ == "__main__":
    main(sys.argv[1])
