"""`tf.data`: datasets are recipes, and iterating one starts its stages."""

# It loads the modules of its subclasses, so it has to come before them.
from reference_impl.api.data import dataset  # noqa: F401
