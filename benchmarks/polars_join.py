"""Joins the export onto CSV or Parquet with Polars: `python polars_join.py EXPORT IN OUT`."""

import sys

import polars as pl

export, source, target = sys.argv[1:]
is_csv = source.endswith(".csv")
read = pl.read_csv if is_csv else pl.read_parquet
answers = read(export).with_columns(board="position", error=pl.lit(None, pl.String))
rows = read(source).join(answers, on="board", how="left", maintain_order="left")
(rows.write_csv if is_csv else rows.write_parquet)(target)
