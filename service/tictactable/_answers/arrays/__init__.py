"""Many boards in, NumPy arrays out. `batch.py` reads the question for `columns` and `targets`."""
