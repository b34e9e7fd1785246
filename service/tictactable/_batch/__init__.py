"""Many boards at once: arrays, files and exports."""
