"""Teaching a room: the state of a lesson, the server for learners, and the results."""

PORT = 8800
