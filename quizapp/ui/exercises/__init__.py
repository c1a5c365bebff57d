"""The list of exercises, and the screen to work on one."""
