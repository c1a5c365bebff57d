"""The screen that inspects TFRecord files."""
