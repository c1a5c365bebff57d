"""TextVectorization: clean a text, split it, and look each piece up.

Id 0 is padding and id 1 is any unknown word, so both count towards
`max_tokens`. Without `output_sequence_length`, each batch is padded to its
own longest text.
"""

import re
import string
from typing import Any

import reference_impl as tf
from reference_impl.keras.batches import is_dataset
from reference_impl.keras.config import Config
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers.categories import StringLookup, as_text
from reference_impl.keras.tensors import Tensor

PUNCTUATION = f"[{re.escape(string.punctuation)}]"
CLEANINGS = ("lower_and_strip_punctuation", "lower", "strip_punctuation")
SPLITS = ("whitespace", "character")


class TextVectorization(Layer):
    _takes_any_input = True
    input_dtype = "string"

    def __init__(
        self,
        max_tokens: int | None = None,
        standardize: Any = "lower_and_strip_punctuation",
        split: Any = "whitespace",
        ngrams: Any = None,
        output_mode: str = "int",
        output_sequence_length: int | None = None,
        pad_to_max_tokens: bool = False,
        vocabulary: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        for given, names in ((standardize, CLEANINGS), (split, SPLITS)):
            if not (given is None or callable(given) or given in names):
                raise ValueError(f"Expected one of {names}, not {given!r}")
        if output_sequence_length and output_mode != "int":
            raise ValueError("Only the mode 'int' has a sequence length")
        self._standardize, self._split = standardize, split
        self._ngrams = ngrams
        if type(ngrams) is int:
            self._ngrams = range(1, ngrams + 1)
        self._length = output_sequence_length
        self._lookup = StringLookup(
            max_tokens,
            mask_token="",
            vocabulary=vocabulary,
            output_mode=output_mode,
            pad_to_max_tokens=pad_to_max_tokens,
        )

    def _tokens(self, inputs: Any) -> Tensor:
        text, cleaning = as_text(inputs), self._standardize
        if callable(cleaning):
            text = cleaning(text)
        elif cleaning:
            text = tf.strings.lower(text) if "lower" in cleaning else text
            if "strip" in cleaning:
                text = tf.strings.regex_replace(text, PUNCTUATION, "")
        if self._split and len(text.shape) > 1:
            if text.shape[-1] != 1:
                raise ValueError(f"Expected one text a row: {text.shape}")
            text = tf.squeeze(text, -1)
        if self._split == "whitespace":
            text = tf.strings.split(text)
        elif self._split == "character":
            text = tf.strings.unicode_split(text, "UTF-8")
        elif self._split:
            text = self._split(text)
        if self._ngrams:
            text = tf.strings.ngrams(text, list(self._ngrams))
        return text

    def call(self, inputs: Any) -> Tensor:
        ids = self._lookup.call(self._tokens(inputs))
        if isinstance(ids, tf.RaggedTensor):
            ids = ids.to_tensor()
        elif self._length:  # Keras can pad an empty text only in a batch.
            tf.Assert(tf.size(ids) > 0, ["The text has no tokens"])
        if not self._length:
            return ids
        room = [[0, 0]] * (len(ids.shape) - 1) + [[0, self._length]]
        padded = tf.pad(ids, room)[..., : self._length]
        return tf.ensure_shape(padded, [*ids.shape[:-1], self._length])

    def adapt(self, data: Any, batch_size: Any = None) -> None:
        if is_dataset(data):
            self._lookup.adapt(data.map(lambda x, *_: self._tokens(x)))
        else:
            self._lookup.adapt(self._tokens(data))

    def get_vocabulary(
        self, include_special_tokens: bool = True
    ) -> list[Any]:
        return self._lookup.get_vocabulary(include_special_tokens)

    def set_vocabulary(self, vocabulary: Any) -> None:
        self._lookup.set_vocabulary(vocabulary)

    def vocabulary_size(self) -> int:
        return self._lookup.vocabulary_size()

    def get_config(self) -> Config:
        words = self._lookup.get_config()["vocabulary"]
        return super().get_config() | {"vocabulary": words}
