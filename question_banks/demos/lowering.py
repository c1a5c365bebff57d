"""Lower a graph step by step, as MLIR does.

This only models the idea behind MLIR: one program at several levels,
each suited to other rewrites. Every level is run, and all agree.
"""

import operator

import tensorflow as tf
from reference_impl import passes

LENGTH = 2  # knob: cells in each vector (1 to 4)

SCALAR_OPS = {"mul": operator.mul, "add": operator.add}


def model(w, x, b):
    return w * x + b


def to_loops(graph):
    """One loop for each op: a list of (to, op, left, right)."""
    return [
        [(n.name, n.op.name, *(t.name[:-2] for t in n.inputs))]
        for n in graph.nodes
    ]


def fuse(loops):
    """Cell i needs only cell i of each input, so one loop will do."""
    return [[statement for body in loops for statement in body]]


def cells(statement, i):
    to, op, left, right = statement
    return f"{to}[{i}]", op, f"{left}[{i}]", f"{right}[{i}]"


def unroll(loops):
    return [
        cells(statement, i)
        for body in loops
        for i in range(LENGTH)
        for statement in body
    ]


def run_loops(loops, inputs):
    arrays = dict(inputs)
    for body in loops:
        for i in range(LENGTH):
            for to, op, left, right in body:
                value = SCALAR_OPS[op](
                    arrays[left][i], arrays[right][i]
                )
                arrays.setdefault(to, [0.0] * LENGTH)[i] = value
    return arrays[to]


def run_instructions(instructions, inputs, result):
    memory = {
        f"{name}[{i}]": value
        for name, values in inputs.items()
        for i, value in enumerate(values)
    }
    for to, op, left, right in instructions:
        memory[to] = SCALAR_OPS[op](memory[left], memory[right])
    return [memory[f"{result}[{i}]"] for i in range(LENGTH)]


def text(statement):
    to, op, left, right = statement
    return f"{to} = {left} {'*' if op == 'mul' else '+'} {right}"


def show(title, result, lines):
    print(f"{title:<40}gives {result}")
    for line in lines:
        print(" ", line)


def show_loops(title, loops, inputs):
    bodies = ("; ".join(text(cells(s, "i")) for s in b) for b in loops)
    lines = [f"for i < {LENGTH}: {body}" for body in bodies]
    show(title, run_loops(loops, inputs), lines)


def main():
    x = [float(i + 1) for i in range(LENGTH)]
    inputs = {"w": [3.0] * LENGTH, "x": x, "b": [0.5] * LENGTH}
    print("A model of lowering, not MLIR itself.")
    result = tf.function(model)(*map(tf.constant, inputs.values()))
    show("0. tf.function", result.numpy().tolist(), ["w * x + b"])

    graph = passes.trace(model, *inputs.values())
    result = graph(*inputs.values()).numpy().tolist()
    nodes = [line.strip() for line in str(graph).splitlines()[1:-1]]
    show("1. Tensor ops", result, nodes)

    loops = to_loops(graph)
    show_loops("2. Loops", loops, inputs)
    show_loops("3. Loops, fused into one", fuse(loops), inputs)

    instructions = unroll(fuse(loops))
    result = run_instructions(
        instructions, inputs, graph.nodes[-1].name
    )
    show("4. Scalar instructions", result, map(text, instructions))


SOURCES = [
    "reference_impl.passes:trace",
    "reference_impl.passes:Graph",
]

if __name__ == "__main__":
    main()
