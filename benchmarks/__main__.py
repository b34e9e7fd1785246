"""`python -m benchmarks [NAME...]`. The status is 1 if a target is missed or an answer is wrong."""

import os
import sys
import tempfile

from . import building, columns, engines, files, grading, large, library, slowest, web

USUAL = [
    web.get_3x3,
    web.busy,
    web.get_4x4,
    web.uncached,
    web.post,
    slowest.slowest,
    web.nginx,
    library.python,
    columns.text,
    columns.lists,
    library.start_up,
    engines.engines,
    files.csv,
    files.jsonl,
    files.parquet,
    files.cliffs,
    grading.grade,
    grading.report,
    grading.layout,
    building.build,
    building.largest,
]
BY_NAME = {each.__name__: each for each in [*USUAL, building.games, large.large, large.answers]}

if unknown := [name for name in sys.argv[1:] if name not in BY_NAME]:
    sys.exit(f"There is no benchmark {unknown[0]}. Name any of: {' '.join(BY_NAME)}")

missed = False
with tempfile.TemporaryDirectory() as os.environ["TICTACTABLE_DATA"]:
    for benchmark in [BY_NAME[name] for name in sys.argv[1:]] or USUAL:
        for work, result, detail, met in benchmark():
            verdict = {True: "met", False: "MISSED", None: ""}[met]
            print(f"{work:<48} {result:<28} {verdict:<6} {detail}".rstrip(), flush=True)
            missed |= met is False
sys.exit(int(missed))
