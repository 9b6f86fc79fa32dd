"""Stands in for `sandlot say --serve`: it notes each request, and takes its time over it."""

import json
import sys
import threading

notes, seconds = sys.argv[1], float(sys.argv[2])
print(0, flush=True)
for line in sys.stdin:
    with open(notes, "a", encoding="utf-8") as file:  # noqa: PTH123
        file.write(line)
    request = json.loads(line)
    done = threading.Timer(
        seconds * bool(request["words"]), print, [request["number"]], {"flush": True}
    )
    done.daemon = True
    done.start()
