"""Mock interviews: what is asked, how one went, and its report."""
