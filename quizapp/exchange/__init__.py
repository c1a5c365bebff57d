"""Banks to and from the formats of other tools. Nothing here runs a bank's code."""
