"""Pictures of a demo's results, laid out as characters with no screen at hand."""
