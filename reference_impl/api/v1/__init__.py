"""`tf.compat.v1`: build a graph first, and run it later in a session."""
