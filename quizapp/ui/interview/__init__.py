"""A mock interview, from its settings to its report."""
