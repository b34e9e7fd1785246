"""Gives the parts of a Parquet data set one schema, in which no part loses a column or a value.

`pyarrow.dataset` would drop the columns that the first part lacks, and read `m=007` as `m=7`.
"""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyarrow as arrow

from tictactable._files.rows.data_set import folder_columns
from tictactable._files.rows.source import BadFile


def folder_values(parts: list[Path]) -> dict[Path, dict[str, Any]]:
    """Return, for each part, the Arrow scalar that its folders give to each of their columns."""
    texts = {part: folder_columns(part) for part in parts}
    values: dict[Path, dict[str, Any]] = {part: {} for part in parts}
    for name in dict.fromkeys(name for named in texts.values() for name in named):
        holders = [part for part in parts if name in texts[part]]
        column = _integers_or_text([texts[part][name] for part in holders])
        for part, value in zip(holders, column, strict=True):
            values[part][name] = value
    return values


def _integers_or_text(texts: list[str | None]) -> Any:
    """Return an array of integers, as PyArrow does, unless that would change a text such as 007."""
    column = arrow.array(texts, arrow.string())
    with suppress(arrow.ArrowInvalid):
        integers = column.cast(arrow.int32())
        if integers.cast(arrow.string()).equals(column):
            return integers
    return column


def joint_schema(parts: list[Path], schemas: list[Any]) -> Any:
    """Return the schema that holds the rows of every part. A single file keeps its own."""
    if len(schemas) == 1:
        return schemas[0]
    _check_columns(parts, schemas)
    kinds = defaultdict(set)
    for schema in schemas:
        for field in schema:
            kinds[field.name].add(field.type.id)
    mixed = {name for name in kinds if len(kinds[name]) > 1}
    alike = [_with_plain_types(schema, mixed) for schema in schemas]
    fields = arrow.unify_schemas(alike, promote_options="permissive")
    return arrow.schema([field.with_nullable(True) for field in fields])


def with_schema(table: Any, schema: Any) -> Any:
    """Return a part's rows under the joint schema, with nulls in any column that the part lacks."""
    if table.schema != schema:
        mixed = {own.name for own in table.schema if own.type.id != schema.field(own.name).type.id}
        tables = [schema.empty_table(), table.cast(_with_plain_types(table.schema, mixed))]
        table = arrow.concat_tables(tables, promote_options="permissive")
    return table.replace_schema_metadata(schema.metadata)


def _check_columns(parts: list[Path], schemas: list[Any]) -> None:
    """Raise an error unless the parts have the same columns, apart from pandas' index.

    pandas saves an index as a column only if it is not a plain range, so parts may differ in that.
    """
    indexes = {name for schema in schemas for name in _index_columns(schema)}
    for part, schema in zip(parts, schemas, strict=True):
        if set(schema.names) - indexes != set(schemas[0].names) - indexes:
            fix = "Name the files instead of their folder."
            raise BadFile(f"{part} and {parts[0]} have different columns. {fix}")


def _index_columns(schema: Any) -> list[str]:
    """Return the names of the columns in which pandas has saved a frame's index."""
    with suppress(
        ValueError, TypeError, KeyError
    ):  # there is no record, or pandas did not write it
        return [each for each in schema.pandas_metadata["index_columns"] if isinstance(each, str)]
    return []


def _with_plain_types(schema: Any, names: set[str]) -> Any:
    """Return a schema in which the named columns have types that Arrow can merge with others."""
    fields = [
        each.with_type(_plain_type(each.type)) if each.name in names else each for each in schema
    ]
    return arrow.schema(fields)


def _plain_type(kind: Any) -> Any:
    """Return the type of a category's values, or ordinary text in place of a view of text."""
    if arrow.types.is_dictionary(kind):
        return kind.value_type
    return arrow.large_string() if arrow.types.is_string_view(kind) else kind
