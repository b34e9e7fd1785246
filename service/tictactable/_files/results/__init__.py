"""What is worked out for each row."""
