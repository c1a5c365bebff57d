"""What `quizapp check` looks for in banks that load. Nothing here runs their code."""

from collections.abc import Iterator

from quizapp.bank.lint.duplicates import near_duplicates
from quizapp.bank.lint.encoding import guessed_encoding
from quizapp.bank.lint.give_aways import give_aways, longest_too_often
from quizapp.bank.lint.proofs import weak_proofs
from quizapp.bank.lint.prose import bare_code, missing_whys
from quizapp.bank.model import Bank
from quizapp.bank.problems import Problem


def flaws(banks: list[Bank]) -> Iterator[Problem]:
    """None of these stops a bank from being practised."""
    for bank in banks:
        if not bank.built_in:
            yield from guessed_encoding(bank.path)
        for finding in longest_too_often(bank):
            yield Problem(bank.path, bank.line, *finding)
        for question in bank.questions:
            for look in (missing_whys, bare_code, give_aways, weak_proofs):
                for finding in look(question):
                    yield Problem(bank.path, question.line, *finding)
    for card, first in near_duplicates([card for bank in banks for card in bank.cards]):
        cause = f"This is a near-duplicate of {first.bank.id}/{first.question.id}"
        yield Problem(card.bank.path, card.question.line, cause, "Remove one, or ask a new thing.")
