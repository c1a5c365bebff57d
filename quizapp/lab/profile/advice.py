"""What to try about a bottleneck. Each rule looks at the measurements, and may have nothing."""

from collections.abc import Iterator

from quizapp.lab.profile.diagnosis import TOO_QUICK_FOR_THREADS, Diagnosis, StageTime
from quizapp.wording import duration

# A share of the run below this is not worth a change.
SMALL = 0.1
AUTOTUNE = "`num_parallel_calls=tf.data.AUTOTUNE`"
READERS = ("TFRecordDataset", "TextLineDataset", "FixedLengthRecordDataset", "CsvDataset")
BATCHERS = ("batch", "padded_batch", "ragged_batch", "bucket_by_sequence_length")


def advice(found: Diagnosis) -> list[str]:
    rules = (_overhead, _threads, _reading, _do_it_once, _filter_first, _overlap, _consumer)
    tips = [tip for rule in rules for tip in rule(found, found.bottleneck)]
    label = found.bottleneck.stage.label
    return tips or [f"Give `{label}` less to do: fewer or smaller elements."]


def _after(found: Diagnosis, slow: StageTime, *names: str) -> list[StageTime]:
    later = found.times[found.times.index(slow) + 1 :]
    return [each for each in later if each.stage.name in names]


def _is_quick(slow: StageTime) -> bool:
    return slow.seconds_each < TOO_QUICK_FOR_THREADS and slow.elements >= 100


def _overhead(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    batches = _after(found, slow, *BATCHERS)
    if found.is_handing_over:
        yield "Its elements are too cheap to pass between threads one by one. Batch before it."
        if slow.threads:
            yield "Or let AUTOTUNE choose, which gives such calls no thread."
    elif not _is_quick(slow):
        return
    elif slow.stage.name == "map":
        move = f"Move the `batch` on line {batches[0].stage.line}" if batches else "Put a `batch`"
        yield (
            f"Vectorise it: at {duration(slow.seconds_each)} a call, much of the time is overhead. "
            f"{move} before this map, and have its function take whole batches."
        )
    elif not any(each.stage.name in BATCHERS for each in found.times):
        yield "Each element is cheap, so the time is overhead. Batch them, as early as you can."


def _threads(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    if slow.stage.name != "map" or _is_quick(slow) or found.is_handing_over:
        return
    if not slow.threads:
        gain = "up to the number of cores" if slow.computes else "since they mostly wait"
        yield f"Pass {AUTOTUNE} to this map. Its calls can overlap, {gain}."
    elif slow.computes:
        yield "Its calls compute, so threads beyond the cores gain nothing. Make a call cheaper."
    elif slow.tuned:
        yield (
            "Its calls mostly wait, and AUTOTUNE stops at its budget. Set `num_parallel_calls` "
            f"above {slow.threads} yourself, or wait less often by fetching more in a call."
        )
    else:
        yield f"Its calls mostly wait. Give it over {slow.threads} threads, or pass {AUTOTUNE}."
    if slow.computes and slow.stage.calls_python:
        yield "It calls back into Python, where one thread computes at a time. Use `tf` ops."


def _reading(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    outer = _after(found, slow, "interleave", "flat_map") if slow.stage.nested else []
    if slow.stage.name in ("interleave", "flat_map"):
        outer = [slow]
    if _is_quick(slow) or found.is_handing_over:
        return
    if outer and not outer[0].threads:
        name, line = outer[0].stage.name, outer[0].stage.line
        change = "Give" if name == "interleave" else "Use `interleave` for"
        having = "" if name == "interleave" else ", with"
        yield (
            f"Its inputs are read one at a time. {change} the `{name}` on line {line}{having} "
            f"a `cycle_length` and {AUTOTUNE}."
        )
    elif outer and not slow.computes:
        line = outer[0].stage.line
        yield f"It mostly waits. Raise `cycle_length` and `num_parallel_calls` on line {line}."
    elif slow.stage.name in READERS and not slow.threads:
        yield f"Split the data into several files, and `interleave` them with {AUTOTUNE}."
    elif slow.stage.name == "from_generator":
        yield (
            "A generator makes one element at a time. Have it yield only names or indices, and "
            f"move the slow part into a `map` with {AUTOTUNE}."
        )


def _do_it_once(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    stage = slow.stage
    redone = slow.passes > 1 and not (stage.nested or stage.is_consumer or stage.name == "cache")
    so_far = found.times[: found.times.index(slow) + 1]
    is_random = any(each.stage.is_random for each in so_far)  # A cache would freeze the draws.
    if redone and not is_random and not _after(found, slow, "cache", "snapshot"):
        yield (
            f"It ran in each of {slow.passes:,} passes. If its results never change and fit in "
            "memory, `cache()` them, and shuffle or augment only after that."
        )


def _filter_first(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    for later in _after(found, slow, "filter")[:1] if slow.stage.name == "map" else []:
        offered = found.times[found.times.index(later) - 1].elements
        if (dropped := 1 - later.elements / max(offered, 1)) > 2 * SMALL:
            yield (
                f"The `filter` on line {later.stage.line} drops {dropped:.0%} of this work. "
                "If it can decide without the result, filter first."
            )


def _overlap(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    recording = found.recording
    working = recording.seconds - recording.waited
    last = [each for each in found.times if not each.stage.is_consumer][-1:]
    saved = min(working, found.in_turn_with_consumer)
    is_slow_loop = working / max(recording.elements, 1) > TOO_QUICK_FOR_THREADS
    if last and is_slow_loop and found.share(saved) > SMALL:
        yield (
            "The pipeline and your loop take turns. End it with `prefetch(tf.data.AUTOTUNE)`, so "
            f"that they overlap. That saves up to {found.share(saved):.0%} of the run."
        )


def _consumer(found: Diagnosis, slow: StageTime) -> Iterator[str]:
    if not slow.stage.is_consumer or _is_quick(slow):
        return
    # No buffer can spare the loop its wait for the first element of a pass.
    first_waits = [span.busy for lane in found.recording.consumers for span in lane.waits.spans[:1]]
    if (waiting := found.share(found.recording.waited - sum(first_waits) * slow.passes)) < SMALL:
        yield "Once under way, the pipeline keeps up. Only a quicker loop body will help."
    elif found.share(found.in_turn_with_consumer) <= SMALL:
        yield (
            f"Your loop still waits for {waiting:.0%} of the run. If elements come in bursts, a "
            "deeper `prefetch` will even them out."
        )
