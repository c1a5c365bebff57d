"""Timing a program over the values of one knob."""
