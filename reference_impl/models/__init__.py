"""Models of ideas from around TensorFlow. None copies its behaviour."""
