"""`quizapp doctor`."""

import click


@click.command()
def doctor() -> None:
    """Report what is installed and what works."""
    raise NotImplementedError
