"""`quizapp exercise`."""

import click


@click.command()
def exercise() -> None:
    """Work on an exercise."""
    raise NotImplementedError
