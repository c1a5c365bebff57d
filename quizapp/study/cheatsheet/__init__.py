"""One page of a learner's own mistakes."""
