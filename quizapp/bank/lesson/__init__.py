"""Lessons: slides, questions, demos and exercises, in the order of teaching."""
