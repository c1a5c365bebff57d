"""`quizapp sweep`."""

import click


@click.command()
def sweep() -> None:
    """Time a demo over the values of one knob."""
    raise NotImplementedError
