"""The table: how it is indexed, solved, stored, found and read."""
