"""The HTTP service: a Flask application, the front that stands before it, and their servers."""
