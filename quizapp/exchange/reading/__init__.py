"""One reader for each format. They make drafts, which `finishing` turns into questions."""
