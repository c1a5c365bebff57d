"""See what a trace freezes, and what it reads.

The Python in a tf.function runs only while it is traced. Its side
effects happen then, and the numbers that it reads become constants.
A variable is the exception: the graph reads it on every call.
"""

import tensorflow as tf

CALLS = 4  # knob: calls of the function (1 to 10)


def main():
    appended, counter = [], tf.Variable(0)
    python_rate, variable_rate = 1.0, tf.Variable(1.0)

    @tf.function
    def step():
        appended.append("step")
        counter.assign_add(1)
        return tf.constant(python_rate), variable_rate.read_value()

    print("Each call appends to a list and adds 1 to a variable.")
    print("Both learning rates are halved after each call.\n")
    print(f"{'':6}{'calls counted by':^18}{'':12}rate that it saw in")
    print("call    list  variable   rate set     a float  a variable")
    for call in range(1, CALLS + 1):
        from_python, from_variable = step()
        print(
            f"{call:4}{len(appended):8}{int(counter):10}"
            f"{python_rate:11.3g}{float(from_python):12.3g}"
            f"{float(from_variable):12.3g}"
        )
        python_rate /= 2
        variable_rate.assign(python_rate)
    print("\nTraces:", step.experimental_get_tracing_count())


SOURCES = [
    "reference_impl.graph.tracing:record",
    "reference_impl.graph.tracing:Trace.replay",
    "reference_impl.api.variables:Cell",
]

if __name__ == "__main__":
    main()
