"""What `compile` was given, matched with the model's outputs.

The matching waits for the first batch, since "accuracy" stands for one of
three metrics, which is chosen by the shapes of the labels and predictions.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.structure import leaves
from reference_impl.keras import accuracy, losses, metrics
from reference_impl.keras.metrics import Mean, Metric
from reference_impl.keras.naming import snake_case
from reference_impl.keras.tensors import Tensor


class Outputs:
    """A model's outputs, in order, with their names in the logs."""

    def __init__(self, y_pred: Any, layer_names: list[str] | None) -> None:
        self.values = leaves(y_pred)
        is_keyed = isinstance(y_pred, dict)
        self.names = sorted(y_pred) if is_keyed else layer_names or []
        self.are_several = len(self.values) > 1
        if self.are_several and len({*self.names}) != len(self.values):
            raise Unsupported("several outputs without a name for each")
        self.take_dicts = is_keyed or self.are_several

    def prefix(self, i: int) -> str:
        return f"{self.names[i]}_" if self.are_several else ""

    def each(self, given: Any, may_lack: bool = False) -> list[Any]:
        """One for each output, from a dict, a list, or one for them all."""
        if isinstance(given, dict):
            names = self.names if self.take_dicts else []
            lacks = not may_lack and set(names) - set(given)
            if lacks or set(given) - set(names):
                raise Unsupported(f"a dict for other outputs than {names}")
            return [given.get(name) for name in names]
        if not isinstance(given, list | tuple):
            return [given] * len(self.values)
        if len(given) != len(self.values):
            raise ValueError(f"Expected one for each output: {self.names}")
        return list(given)


@dataclass(eq=False)
class Compiled:
    output_names: list[str] | None
    loss: Any
    loss_weights: Any
    metrics: "CompileMetrics"

    def __post_init__(self) -> None:
        self.mean_loss = Mean(name="loss")
        self.mean_losses: dict[str, Mean] = {}  # If there are several.

    def trackers(self) -> list[Metric]:
        has_metrics = self.metrics.given != [None, None]
        compiled = [self.metrics] if has_metrics else []
        return [self.mean_loss, *compiled, *self.mean_losses.values()]

    def losses(
        self, y: Any, y_pred: Any, sample_weight: Any
    ) -> list[Tensor]:
        if self.loss is None:
            return []
        if y is None:
            raise AttributeError("The data has no labels for the loss")
        outputs, terms = Outputs(y_pred, self.output_names), []
        if outputs.are_several and tf.is_tensor(y):
            raise Unsupported("one array of labels for several outputs")
        given = self.loss, self.loss_weights, y, sample_weight
        rows = zip(*map(outputs.each, given), strict=True)
        for i, (loss, factor, truth, weight) in enumerate(rows):
            if loss is None:
                raise Unsupported("an output with no loss")
            predicted = outputs.values[i]
            term = losses.as_loss(loss)(truth, predicted, weight)
            if outputs.are_several:
                name = f"{outputs.prefix(i)}loss"
                if name not in self.mean_losses:
                    self.mean_losses[name] = Mean(name=name)
                self.mean_losses[name].update_state(term, predicted.shape[0])
            terms.append(term if factor is None else term * factor)
        return terms


class CompileMetrics(Metric):
    def __init__(self, output_names: Any, plain: Any, weighted: Any) -> None:
        super().__init__(name="compile_metrics")
        for given in (plain, weighted):
            if given and not isinstance(given, list | tuple | dict):
                raise ValueError("Give the metrics in a list or a dict")
        self.output_names, self.given = output_names, [plain, weighted]
        # Each with its name, its output's place, and whether it is weighted.
        self._entries: list[tuple[Metric, str, int, int]] = []

    @property
    def metrics(self) -> list[Metric]:
        return [metric for metric, *_ in self._entries]

    def update_state(
        self, y: Any, y_pred: Any, sample_weight: Any = None
    ) -> None:
        if not any(self.given):
            return
        outputs = Outputs(y_pred, self.output_names)
        truths, weights = outputs.each(y), outputs.each(sample_weight)
        if not self._entries:
            self._choose(outputs, truths)
        for metric, _, i, is_weighted in self._entries:
            weight = weights[i] if is_weighted else None
            pair = truths[i], outputs.values[i]
            metric.update_state(*pair, sample_weight=weight)

    def _choose(self, outputs: Outputs, truths: list[Tensor]) -> None:
        used = Counter[str]()
        for is_weighted, given in enumerate(self.given):
            each = [given]
            if outputs.are_several:
                each = outputs.each(given or None, may_lack=True)
            for i, wanted in enumerate(each):
                pair = truths[i], outputs.values[i]
                for identifier in filter(None, leaves(wanted)):
                    metric = _metric(identifier, *pair)
                    name = outputs.prefix(i) + metric.name
                    if is_weighted and used[name]:
                        name = f"{outputs.prefix(i)}weighted_{metric.name}"
                    label = f"{name}_{used[name]}" if used[name] else name
                    used[name] += 1
                    self._entries.append((metric, label, i, is_weighted))

    def result(self) -> dict[str, Tensor]:
        if not self._entries and any(self.given):
            raise ValueError("The compiled metrics have not been updated")
        return {name: metric.result() for metric, name, *_ in self._entries}

    def reset_state(self) -> None:
        for metric in self.metrics:
            metric.reset_state()


def _metric(identifier: Any, y_true: Tensor, y_pred: Tensor) -> Metric:
    is_name = isinstance(identifier, str)
    if is_name and identifier.lower() in ("acc", "accuracy"):
        if y_pred.shape[-1] == 1:
            return accuracy.BinaryAccuracy(identifier)
        if len(y_true.shape) < len(y_pred.shape) or y_true.shape[-1] == 1:
            return accuracy.SparseCategoricalAccuracy(identifier)
        return accuracy.CategoricalAccuracy(identifier)
    found = metrics.get(identifier)
    if not isinstance(found, Metric):
        name = getattr(found, "__name__", type(found).__name__)
        name = getattr(found, "name", None) or snake_case(name)
        found = metrics.MeanMetricWrapper(found, name)
    found.name = identifier if is_name else found.name
    return found
