"""Running and timing programs and inspecting records, always in a child process."""

TIME_LIMIT = 30.0
SAMPLES = 3  # Records to show.
