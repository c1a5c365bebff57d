"""The one seed that every shuffle starts from."""

from reference_impl.mindspore.checks import require_type

_seed: int | None = None


def set_seed(seed: int) -> None:
    """Make each new iterator go through the same sequence of epochs."""
    global _seed
    require_type("seed", seed, int)
    if not 0 <= seed < 2**32:
        raise ValueError(f"`seed` is from 0 to 2**32 - 1, not {seed}")
    _seed = seed
