"""Lessons: presenting one to a room, or going through one alone."""
