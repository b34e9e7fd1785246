"""What a user might write instead of `analyze`: `python join.py EXPORT INPUT OUTPUT`."""

import csv
import sys

with open(sys.argv[1], newline="") as export:
    names, *rows = csv.reader(export)
    table = {row[0]: [*row, ""] for row in rows}

with open(sys.argv[2], newline="") as source, open(sys.argv[3], "w", newline="") as target:
    reader, writer = csv.reader(source), csv.writer(target, lineterminator="\n")
    writer.writerow([*next(reader), *names, "error"])
    writer.writerows(row + table[row[1]] for row in reader)
