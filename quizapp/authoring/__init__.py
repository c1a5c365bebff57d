"""Help with writing banks and lessons: files to start from, a schema, and a draft's state."""
