"""The lab's picture pane and its parts."""
