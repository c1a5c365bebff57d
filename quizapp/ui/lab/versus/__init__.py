"""The lab's versus pane and its parts."""
