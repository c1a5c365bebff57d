"""A bank or a lesson, shown while it is being written."""
