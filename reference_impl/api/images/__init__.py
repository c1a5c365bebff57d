"""Ops on images: `tf.image`, and the windowed ops of `tf.nn`."""
