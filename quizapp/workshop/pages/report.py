"""One page on how a workshop went: each question, what is still misunderstood, and feedback."""

import textwrap
from collections.abc import Iterator

from quizapp.markup import as_html, text_html
from quizapp.workshop.pages import parts
from quizapp.workshop.poll import Poll, Tally
from quizapp.workshop.record import Record
from quizapp.workshop.words import summary

# What one page holds. The CSV files have everything.
MOST_QUESTIONS = 10
MOST_EXERCISES = 4
MOST_REMARKS = 6
HEADINGS = "<tr><th>Question</th><th>First vote</th><th>Second</th><th>Commonest mistake</th></tr>"


def report(record: Record) -> str:
    tallies = [(poll, poll.tally(private=True)) for poll in record.polls.values() if poll.has_votes]
    tallies.sort(key=lambda pair: pair[1].right_share(pair[1].last))
    body = f"<h1>{text_html(record.title)}</h1><p>{summary(record)}</p>"
    if tallies:
        rows = "".join(_row(*pair) for pair in tallies[:MOST_QUESTIONS])
        body += f"<h2>The share who were right, weakest first</h2><table>{HEADINGS}{rows}</table>"
        body += _more(len(tallies) - MOST_QUESTIONS, "questions.csv")
    body += "".join([*_exercises(record), *_feedback(record)])
    return parts.document(record.title, f'<main class="report">{body}</main>', "paper.css")


def _short(text: str, width: int) -> str:
    return textwrap.shorten(text.partition("```")[0], width, placeholder="…")


def _row(poll: Poll, tally: Tally) -> str:
    shares = [
        f"{parts.bar(tally.right_share(v), True)}{tally.right_share(v):.0%} of {tally.voters[v]}"
        * bool(tally.voters[v])
        for v in (0, 1)
    ]
    mistake = ""
    vote = tally.last if tally.commonest_mistake(tally.last) else 0
    if row := tally.commonest_mistake(vote):
        share = tally.share(row, vote)
        text = (as_html if row.is_markdown else text_html)(_short(row.text, 50))
        why = row.why and f" – {as_html(_short(row.why, 110))}"
        mistake = f"<b>{share:.0%}: {text}</b>{why}"
    name = f'<span class="muted">{text_html(poll.name[:50])}</span>'
    cells = [f"{as_html(_short(poll.question.prompt, 100))} {name}", *shares, mistake]
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _exercises(record: Record) -> Iterator[str]:
    exercises = list(record.exercises.items()) if record.learners else []
    yield "<h2>Exercises</h2>" * bool(exercises)
    for step, title in exercises[:MOST_EXERCISES]:
        counts = record.statuses(step)
        yield f"<p><b>{text_html(title)}:</b> {counts['done']} done, {counts['stuck']} stuck</p>"
    yield _more(len(exercises) - MOST_EXERCISES, "learners.csv")


def _feedback(record: Record) -> Iterator[str]:
    spoke = [learner for learner in record.learners.values() if learner.feedback]
    yield "<h2>Feedback</h2>" * bool(spoke)
    for each in spoke[:MOST_REMARKS]:
        remark = each.feedback[:100] + "…" * (len(each.feedback) > 100)
        yield f"<p><b><bdi>{text_html(each.name)}</bdi>:</b> {text_html(remark)}</p>"
    yield _more(len(spoke) - MOST_REMARKS, "learners.csv")


def _more(count: int, file: str) -> str:
    return f'<p class="muted">{count} more in {file}.</p>' * (count > 0)
