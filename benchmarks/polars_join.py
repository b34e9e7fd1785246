"""Joins the export onto a Parquet file with Polars: `python polars_join.py EXPORT IN OUT`."""

import sys

import polars as pl

export, source, target = sys.argv[1:]
answers = pl.read_parquet(export).with_columns(board="position", error=pl.lit(None, pl.String))
rows = pl.read_parquet(source).join(answers, on="board", how="left", maintain_order="left")
rows.write_parquet(target)
