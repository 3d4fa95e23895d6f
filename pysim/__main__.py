"""`python -m pysim` is the pysim command."""

import sys

from pysim.cli import main

if __name__ == "__main__":
    sys.exit(main())
