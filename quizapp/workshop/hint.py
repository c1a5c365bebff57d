"""What a vote suggests that the teacher do next."""

from dataclasses import dataclass
from typing import Literal

from quizapp.workshop.poll import Row, Tally

ENOUGH_ARE_RIGHT = 0.7
DOMINATES = 0.4  # And more than are right.


@dataclass(frozen=True)
class Hint:
    kind: Literal["wait", "move-on", "misconception", "split"]
    advice: str
    mistake: Row | None = None


def hint_for(tally: Tally) -> Hint:
    vote = tally.last
    if not tally.voters[vote]:
        return Hint("wait", "No votes yet.")
    right, mistake = tally.right_share(vote), tally.commonest_mistake(vote)
    if right >= ENOUGH_ARE_RIGHT:
        return Hint("move-on", f"Move on: {right:.0%} are right. Run it, and show the answer.")
    share = tally.share(mistake, vote) if mistake else 0
    if share >= DOMINATES and share > right:
        then = "Run it, then explain." if vote else "Give a clue against it, then vote again."
        return Hint(
            "misconception", f"One misconception dominates, at {share:.0%}. {then}", mistake
        )
    then = "Run it, then explain." if vote else "Have neighbours discuss, then vote again."
    return Hint("split", f"The room is split: {right:.0%} are right. {then}")
