"""The lab's knobs pane and its parts."""
