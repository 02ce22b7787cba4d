"""Calls a Python solution for each request. host-process.js describes the protocol."""

import json
import os
import queue
import sys
import threading

sys.path[0] = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "..", "..", "checker", "harness")
from harness import Program

# Before Python 3.11, every level of recursion takes room on the C stack.
STACK_BYTES = 128 * 1024 * 1024

mark = os.environ.pop("PUZZLE_FILL_MARK")
# Private copies, so that the solution can neither read a request nor close the way back.
requests = os.fdopen(os.dup(0), "r")
replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def write(text):
    replies.write(text.encode("utf-8"))
    replies.flush()


def send(message):
    write(mark + json.dumps(message) + "\n")


def serve(lines):
    try:
        with open(sys.argv.pop(), encoding="utf-8") as file:
            program = Program(file.read())
        send({"kind": "ready", "skipped": program.skipped})
        while True:
            grids = [[list(map(int, row)) for row in grid.split(",")] for grid in lines.get().split()[1:]]
            send(program.run(*grids, on_print=write))
    except BaseException as error:
        write(repr(error))
        os._exit(1)


def main():
    lines = queue.Queue()
    threading.stack_size(STACK_BYTES)
    threading.Thread(target=serve, args=(lines,), daemon=True).start()
    # This thread stays free to notice that the command is gone, even during an endless loop.
    for line in requests:
        lines.put(line)
    os._exit(0)


main()
