"""`python run.py bench [PART [ARGUMENT...]]`. It prints figures, and asserts nothing."""

import platform
import sys
from importlib import import_module

PARTS = ("engine", "simulation", "scale", "reviewing", "search", "export", "browser", "site")

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for part in sys.argv[1:2] or PARTS:
    import_module(f"tests.benchmarks.{part}").main(*sys.argv[2:])
