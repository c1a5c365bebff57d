"""What a recording means: the stage that limits throughput, and what to try."""
