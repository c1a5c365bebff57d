"""Getting ready for an interview: the plan, progress and marked questions."""
