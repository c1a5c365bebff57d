from oracle import programs


@programs("""
    L.Rescaling(1 / 255)(np.array([[0, 255]], "uint8")), L.Rescaling([1., 2], -1)([[3., 3]])
    n = L.Normalization(); n.adapt(floats(9, 3)); n(floats(2, 3)), n.mean, n.get_weights()
    n = L.Normalization(axis=None); n.adapt(floats(9, 3) * 4); n(floats(2, 3)), n.variance
    n = L.Normalization(); n.adapt(np.ones((4, 2, 2))); n(floats(1, 2, 2)), n.trainable_weights
    L.Normalization()(floats(2, 2))
    image = np.arange(4.).reshape(2, 2, 1); batch = np.stack([image] * 99)
    | modes = "horizontal", "vertical", "horizontal_and_vertical"
    | [np.unique(L.RandomFlip(mode)(batch).numpy().reshape(99, 4), axis=0) for mode in modes]
    L.RandomFlip()(floats(2, 2, 3), training=False), L.RandomFlip()(floats(2, 2, 3)).shape
    model = keras.Sequential([L.RandomFlip()]); x = floats(40, 2, 2, 1)
    | [np.array_equal(y, x) for y in (model(x), model.predict(x, verbose=0))]
    flip = L.RandomFlip("horizontal"); images = Dataset.from_tensors([[[0.], [1.]]]).repeat(60)
    | sorted({float(x[0, 0, 0]) for x in images.map(lambda x: flip(x, training=True))})
    [L.CategoryEncoding(4, m)([[0, 1], [3, 3]]) for m in ("one_hot", "multi_hot", "count")]
    [L.CategoryEncoding(4, m)([3, 0, 3]) for m in ("one_hot", "multi_hot", "count")]
    [L.CategoryEncoding(2, m)(c([[1], [5]])) for m in ("one_hot", "multi_hot", "count")]
    L.CategoryEncoding(2)([-1])  # raises InvalidArgumentError
    L.CategoryEncoding()  # raises ValueError
""")
def test_numbers_and_images(agree, program):
    agree(program)


@programs("""
    s = L.StringLookup(vocabulary=["a", "b"], num_oov_indices=3, mask_token="")
    | s([["b", "z", "zebra"], ["", "a", "q"]]), s.get_vocabulary(), s.vocabulary_size()
    L.StringLookup(vocabulary=["a"], num_oov_indices=4, output_mode="count")(list("abcdefga"))
    s = L.StringLookup(vocabulary=["a", "b"])
    | s([["b", "z"], ["", "a"]]), s("a"), s.get_vocabulary()
    s = L.StringLookup(mask_token=""); s.adapt(words); s(["", "c", "z"]), s.get_vocabulary()
    s = L.StringLookup(3); s.adapt(c(words)); s.get_vocabulary(), s.vocabulary_size()
    s = L.StringLookup(vocabulary=["a", "b"], invert=True); s([[1, 2], [0, 7]]), s(c(2, "int64"))
    L.StringLookup(vocabulary=["a"], num_oov_indices=0)(["z"])  # raises InvalidArgumentError
    L.StringLookup(vocabulary=["[UNK]", "a"])(tf.ragged.constant([["a", "q"], []]))
    L.StringLookup(vocabulary=["a", "a"])  # raises ValueError
    [L.StringLookup(vocabulary=["a", "b"], output_mode=m, mask_token="")(
    |     [["a", "a", ""], ["z", "b", "a"]])
    |     for m in ("one_hot", "multi_hot", "count")]
    s = L.StringLookup(vocabulary=["a"]); Dataset.from_tensor_slices(words).batch(4).map(s)
    t = L.TextVectorization(); t.adapt(texts); t(texts), t("The dog"), t.get_vocabulary()
    t = L.TextVectorization(5, output_sequence_length=3); t.adapt(c(texts)); t([[x] for x in texts])
    t = L.TextVectorization(output_mode="count", ngrams=2); t.adapt(texts)
    | t(texts), t.get_vocabulary()
    t = L.TextVectorization(20, output_mode="multi_hot", pad_to_max_tokens=True); t.adapt(texts)
    | t(texts)
    t = L.TextVectorization(standardize=None, split="character"); t.adapt(texts); t(["Thé!"])
    t = L.TextVectorization(standardize=tf.strings.upper, split=None, vocabulary=["A B"])
    | t(["a b"])
    t = L.TextVectorization(vocabulary=["cat"], output_sequence_length=4)
    | rows = Dataset.from_tensor_slices(texts)
    | rows.map(t), rows.batch(2).map(t)  # raises InvalidArgumentError
    t = L.TextVectorization(); t.adapt(texts); x = c(texts)
    | model = keras.Sequential([t, L.Embedding(12, 2, mask_zero=True), L.GlobalAveragePooling1D()])
    | model(x); seeded(model)(x[:2]), model.predict(x[:2], verbose=0)
    t = L.TextVectorization(output_sequence_length=3); t.adapt(texts)
    | model = seeded(keras.Sequential([keras.Input((1,), dtype="string"), t, L.Dense(1)]))
    | model.compile("sgd", "mse"); model.save("a.keras")
    | again = keras.models.load_model("a.keras")
    | again(c(texts)), fitted(model, np.array(texts, object), floats(3))
""")
def test_text(agree, program):
    words = ["b", "a", "c", "a", "", "c"]
    agree(program, words=words, texts=["The cat sat.", "the DOG's cat, the end", ""])


@programs("""
    layer = L.Normalization(); data = Dataset.from_tensor_slices((floats(9, 3), floats(9))).batch(4)
    layer = L.Normalization(); data = Dataset.from_tensor_slices(floats(9, 3))
    layer = L.StringLookup(); data = Dataset.from_tensor_slices(["a", "b", "a"])
    layer = L.TextVectorization(); data = Dataset.from_tensor_slices(["a b", "b"]).batch(2)
    layer = L.TextVectorization(); data = Dataset.from_tensor_slices(["a b", "b"])
    layer = L.TextVectorization(); data = Dataset.from_tensor_slices((["a b", "b"], [1, 2]))
""")
def test_adapting_to_a_dataset(agree, program):
    quietly = (
        "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()): layer.adapt(data)"
    )
    agree(f"{program}\n{quietly}\nlayer.get_weights() or layer.get_vocabulary()")


@programs("""
    keras.utils.to_categorical([0, 2]), keras.utils.to_categorical(np.array([[1], [0]]), 3)
    keras.utils.to_categorical([3], 2)  # raises IndexError
    keras.utils.pad_sequences([[1], [], [2, 3, 4]]), keras.utils.pad_sequences([[1], [2, 3, 4]], 2)
    keras.utils.pad_sequences([[1], [2, 3, 4]], 2, "float32", "post", "post", -1)
""")
def test_helpers(agree, program):
    agree(program)
