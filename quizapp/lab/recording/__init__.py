"""What a program's pipelines did over time, as the child reports it."""
