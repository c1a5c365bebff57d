"""What `quizapp doctor` tries. Only the standard library is imported outside a check."""
