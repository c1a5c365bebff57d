"""What the user keeps between runs: one SQLite file, and the code that they write."""
