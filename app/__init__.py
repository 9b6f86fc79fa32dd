"""The entry point and command line, which wire the rest together."""

import os

# Sandlot's matrices are small, and numpy's helper threads cost more than they save.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
