"""Times Z3 on SMT-LIB problems whose cells are called c0, c1, and so on.

Each line of standard input is a JSON object: `smt`, `logic` (null for Z3's default solver),
`cells`, `wanted` (how many solutions to look for) and `cap` (processor seconds). Each line of
output has `seconds` and `solutions` (strings of 0 and 1), which is null if the cap was reached.
Only the calls to `check` are timed: not parsing, and not reading models.
"""

import importlib
import json
import os
import signal
import sys
import time
from typing import Any

z3: Any = importlib.import_module("z3")


def solve(problem: dict[str, Any]) -> dict[str, Any]:
    solver = z3.SolverFor(problem["logic"]) if problem["logic"] else z3.Solver()
    solver.from_string(problem["smt"])
    seconds = 0.0
    solutions: list[str] = []
    while len(solutions) < problem["wanted"]:
        # Z3's own timeout follows the wall clock. This one ends the process by processor time.
        signal.setitimer(signal.ITIMER_PROF, max(problem["cap"] - seconds, 1e-6))
        # While that timer runs, Linux gives the process's time only in ticks of some milliseconds.
        start = time.thread_time()
        verdict = solver.check()
        seconds += time.thread_time() - start
        signal.setitimer(signal.ITIMER_PROF, 0)
        if verdict == z3.unsat:
            break
        model = solver.model()
        kind = z3.Int if "Int" in problem["smt"] else z3.Bool
        cells = [kind(f"c{index}") for index in range(problem["cells"])]
        values = [model.eval(cell, model_completion=True) for cell in cells]
        solutions.append("".join(str(int(value.sexpr() in ("1", "true"))) for value in values))
        if len(solutions) < problem["wanted"]:
            solver.add(z3.Or([cell != value for cell, value in zip(cells, values)]))
    return {"seconds": seconds, "solutions": solutions}


def main() -> None:
    for line in sys.stdin.read().splitlines():
        problem = json.loads(line)
        child = os.fork()
        if child == 0:
            print(json.dumps(solve(problem)), flush=True)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status == -signal.SIGPROF:
            print(json.dumps({"seconds": problem["cap"], "solutions": None}), flush=True)
        elif status != 0:
            sys.exit(f"Z3 failed with status {status}")


if __name__ == "__main__":
    main()
