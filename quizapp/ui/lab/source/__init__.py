"""Reading the reference's source, and changing it."""

from quizapp.ui.lab.source.pane import SourcePane

__all__ = ["SourcePane"]
