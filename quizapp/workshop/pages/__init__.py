"""HTML. Every text reaches it through `quizapp.markup`, and no page loads anything."""
