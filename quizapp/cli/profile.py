"""`quizapp profile`."""

import click


@click.command()
def profile() -> None:
    """Show where a pipeline spends its time."""
    raise NotImplementedError
