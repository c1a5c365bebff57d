"""The names of Keras."""

from collections.abc import Iterator

from reference_impl.api.names.area import Area

__version__ = "3.16.0"

AREA = Area(
    "Keras",
    {
        "keras": {
            "keras.variable": "Variable",
            "keras.symbolic": "KerasTensor",
            "api.names.keras": "__version__",
        },
        "keras.layers keras": {
            "keras.layer": "Layer",
            "keras.layers.input": "Input",
        },
        "keras keras.models": {
            "keras.model": "Model",
            "keras.sequential": "Sequential",
        },
        "keras.models keras.saving": {
            "keras.saving": "save_model load_model"
        },
        "keras.utils keras.saving": {
            "keras.serialization": """register_keras_serializable
                serialize_keras_object deserialize_keras_object""",
        },
        "keras.utils": {
            "keras.seeds": "set_random_seed",
            "keras.batches": "unpack_x_y_sample_weight",
            "keras.utils": "to_categorical pad_sequences",
        },
        "keras.backend keras.utils": {"keras.naming": "clear_session"},
        "keras.layers": {
            "keras.layers.input": "InputLayer",
            "keras.layers.dense": "Dense",
            "keras.layers.convolution": "Conv1D Conv2D",
            "keras.layers.pooling": """MaxPooling1D MaxPooling2D
                AveragePooling1D AveragePooling2D GlobalMaxPooling1D
                GlobalMaxPooling2D GlobalAveragePooling1D
                GlobalAveragePooling2D MaxPool1D=MaxPooling1D
                MaxPool2D=MaxPooling2D AvgPool1D=AveragePooling1D
                AvgPool2D=AveragePooling2D GlobalMaxPool1D=GlobalMaxPooling1D
                GlobalMaxPool2D=GlobalMaxPooling2D
                GlobalAvgPool1D=GlobalAveragePooling1D
                GlobalAvgPool2D=GlobalAveragePooling2D""",
            "keras.layers.reshaping": "Flatten Reshape",
            "keras.layers.merging": "Add Concatenate add concatenate",
            "keras.layers.activation": """Activation ReLU LeakyReLU Softmax
                Lambda""",
            "keras.layers.dropout": "Dropout",
            "keras.layers.normalization": """BatchNormalization
                LayerNormalization""",
            "keras.layers.embedding": "Embedding Masking",
            "keras.layers.rnn": "RNN Bidirectional",
            "keras.layers.cells": """SimpleRNN LSTM GRU SimpleRNNCell
                LSTMCell GRUCell""",
            "keras.layers.attention": "MultiHeadAttention",
            "keras.layers.scaling": "Rescaling Normalization RandomFlip",
            "keras.layers.categories": "StringLookup CategoryEncoding",
            "keras.layers.text": "TextVectorization",
        },
        "keras.activations": {
            "keras.activations": """get linear relu leaky_relu elu gelu silu
                swish=silu softplus tanh sigmoid softmax log_softmax""",
        },
        "keras.initializers": {
            "keras.initializers": """get Initializer Constant Zeros Ones
                RandomUniform RandomNormal TruncatedNormal VarianceScaling
                GlorotUniform GlorotNormal HeUniform HeNormal Orthogonal""",
        },
        "keras.regularizers": {
            "keras.regularizers": """get Regularizer L1 L2 L1L2 l1=L1 l2=L2
                l1_l2=L1L2""",
        },
        "keras.losses": {
            "keras.losses": """get Loss MeanSquaredError
                MeanAbsoluteError Huber Hinge KLDivergence huber hinge
                mean_squared_error mean_absolute_error kl_divergence""",
            "keras.crossentropy": """BinaryCrossentropy
                CategoricalCrossentropy SparseCategoricalCrossentropy
                binary_crossentropy categorical_crossentropy
                sparse_categorical_crossentropy""",
        },
        "tf.keras.losses": {
            "keras.losses": """Reduction mse=mean_squared_error
                MSE=mean_squared_error mae=mean_absolute_error
                MAE=mean_absolute_error""",
        },
        "keras.metrics": {
            "keras.metrics": """get Metric Mean MeanMetricWrapper
                MeanSquaredError MeanAbsoluteError RootMeanSquaredError
                BinaryCrossentropy CategoricalCrossentropy
                SparseCategoricalCrossentropy""",
            "keras.accuracy": """Accuracy BinaryAccuracy CategoricalAccuracy
                SparseCategoricalAccuracy binary_accuracy
                categorical_accuracy sparse_categorical_accuracy""",
            "keras.confusion": "Precision Recall AUC",
        },
        "keras.optimizers": {
            "keras.optimizers.optimizer": "Optimizer",
            "keras.optimizers.sgd": "SGD",
            "keras.optimizers.rmsprop": "RMSprop",
            "keras.optimizers.adam": "Adam AdamW",
        },
        "keras.optimizers.schedules": {
            "keras.optimizers.schedules": """LearningRateSchedule
                ExponentialDecay InverseTimeDecay PolynomialDecay CosineDecay
                PiecewiseConstantDecay""",
        },
        "keras.callbacks": {
            "keras.callbacks.callback": "Callback LambdaCallback",
            "keras.callbacks.progress": "History",
            "keras.callbacks.early_stopping": "EarlyStopping",
            "keras.callbacks.checkpoint": "ModelCheckpoint",
            "keras.callbacks.learning_rate": """ReduceLROnPlateau
                LearningRateScheduler""",
        },
    },
    limits="""\
`tf.keras` has the same names, as far as TensorFlow's has them, and so do
`tf.losses`, `tf.metrics`, `tf.optimizers` and `tf.initializers`. A class
takes its usual arguments and refuses any other, or one that is given by
position after those. So constraints, stateful layers, recurrent dropout,
grouped convolution and channels-first images are refused. Layers compute
in float32 or float64, on dense tensors, and normalise along the last axis.
Attention takes sequences. `keras.ops` is refused: use TensorFlow's ops.

`fit` takes arrays, tensors and datasets, but no generator. A model with
several outputs gives them as a flat list or a dict, with a name for each.
A functional model starts at an `Input`. A schedule's rates are floats. A
lambda cannot be loaded, and weights load only into layers of the same
classes, set as the same attributes in the same order.""",
    differences={
        "Saved models": """A `.keras` or `.weights.h5` file is a NumPy
            archive, which real Keras cannot read. A file of real Keras is
            refused.""",
        "`get_config`": """It holds only the arguments that the reference
            takes, and writes an object among them in a form of its own.""",
        "Progress": """Each finished line is printed, without colour, but
            not the growing bar. `adapt` prints nothing.""",
        "Traces": """`call` and `train_step` may be traced another number of
            times, so a `print` in them may run more or less often.""",
        "Classes": """A Keras variable is an instance of `tf.Variable`. It
            can stand in a list of tensors, and does not promote dtypes in
            arithmetic. The classes have other bases below `Layer`.""",
        "Symbolic shapes": """They are found by tracing. So a `Lambda` needs
            no `output_shape`, and attention's scores have the shape that
            they will have when it runs.""",
    },
)

NOT_IN_TF = (
    "keras.saving.",
    "keras.losses.mean_",
    "keras.losses.kl_divergence",
)
ALSO_IN_TF = ("initializers", "losses", "metrics", "optimizers")


def aliases() -> Iterator[tuple[str, tuple[str, str]]]:
    """`tf.keras` has nearly all of it, and `tf` itself has four modules."""
    for name, home in AREA.homes():
        if not name.startswith(NOT_IN_TF):
            path = name.partition("keras.")[2]
            yield f"tf.keras.{path}", home
            if path.partition(".")[0] in ALSO_IN_TF:
                yield f"tf.{path}", home
