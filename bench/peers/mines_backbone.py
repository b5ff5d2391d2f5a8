"""The forced cells of a Minesweeper position, by CaDiCaL: one assumption call per undecided cell.

Reads rows of digits and `?`. Prints the processor seconds spent inside the solver's `solve`,
then the rows with the forced cells filled in.
"""

import sys
import time
from itertools import combinations

from pysat.solvers import Cadical195


def clauses_of(rows: list[str]) -> list[list[int]]:
    """Variable r * width + c + 1 says that the cell holds a mine."""
    height, width = len(rows), len(rows[0])
    clauses: list[list[int]] = []
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol == "?":
                continue
            cells = [
                y * width + x + 1
                for y in range(max(r - 1, 0), min(r + 2, height))
                for x in range(max(c - 1, 0), min(c + 2, width))
                if rows[y][x] == "?"
            ]
            number = int(symbol)
            clauses += [[-cell for cell in some] for some in combinations(cells, number + 1)]
            clauses += [list(some) for some in combinations(cells, len(cells) - number + 1)]
    return clauses


def backbone(clauses: list[list[int]]) -> tuple[list[int], float]:
    solver = Cadical195(bootstrap_with=clauses)
    seconds = 0.0

    def solve(assumptions: list[int]) -> bool:
        nonlocal seconds
        start = time.process_time()
        answer = bool(solver.solve(assumptions=assumptions))
        seconds += time.process_time() - start
        return answer

    if not solve([]):
        sys.exit("the position has no solution")
    mentioned = {abs(literal) for clause in clauses for literal in clause}
    undecided = [literal for literal in solver.get_model() if abs(literal) in mentioned]
    forced = []
    while undecided:
        literal = undecided.pop()
        if solve([-literal]):
            # Every cell that this model flips is free, and needs no call of its own.
            model = solver.get_model()
            undecided = [other for other in undecided if model[abs(other) - 1] == other]
        else:
            forced.append(literal)
            solver.add_clause([literal])
    return forced, seconds


def main() -> None:
    rows = sys.stdin.read().split()
    forced, seconds = backbone(clauses_of(rows))
    cells = [list(row) for row in rows]
    for literal in forced:
        r, c = divmod(abs(literal) - 1, len(rows[0]))
        cells[r][c] = "*" if literal > 0 else "."
    print(seconds)
    print("\n".join("".join(row) for row in cells))


if __name__ == "__main__":
    main()
