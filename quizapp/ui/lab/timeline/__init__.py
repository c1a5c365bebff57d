"""The lab's timeline pane and its parts."""
