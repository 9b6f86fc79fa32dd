"""`./run bench [NAME ...]` runs the named benchmarks, or all. Each is a module with `main()`."""

import os
import platform
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))

parser = ArgumentParser(prog="./run bench")
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
names = parser.parse_args().names or NAMES
if unknown := set(names) - set(NAMES):
    parser.error(f"no benchmark is called {unknown.pop()}")

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app does
print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores")
for name in names:
    print(f"\n== {name}", flush=True)
    with TemporaryDirectory() as home:
        os.environ["SANDLOT_HOME"] = home
        import_module(f"benchmarks.{name}").main()
