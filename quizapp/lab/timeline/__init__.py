"""Recordings drawn over time: as cells for a terminal, as SVG, and as a Chrome trace."""
