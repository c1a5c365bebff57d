"""`quizapp check`."""

from pathlib import Path

import click

from quizapp.cli.output import WrongUsage, json_option, say, say_json
from quizapp.wording import counted


@click.command(short_help="Report every problem in bank files, or run their proofs.")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--run", is_flag=True, help="Also run the proofs.")
@click.option(
    "--backend",
    type=click.Choice(["reference", "tensorflow", "both"]),
    help="What --run runs them on.  [default: reference]",
)
@json_option
def check(paths: tuple[Path, ...], run: bool, backend: str | None, as_json: bool) -> None:
    """Report every problem in these bank files or folders, or in the installed banks.

    Code runs only with --run: the proofs of these banks, or of the built-in banks and exercises.
    """
    from quizapp.bank.demo import linked_demo
    from quizapp.bank.library import bank_files, installed_files, load_library
    from quizapp.bank.problems import ContentError

    if backend and not run:
        raise WrongUsage("--backend goes with --run.")
    files = [file for path in paths for file in (bank_files(path) if path.is_dir() else [path])]
    if paths and not files:
        raise WrongUsage("There is no .yaml or .yml file there.")
    if any(file.suffix == ".py" for file in files):
        raise WrongUsage("`check` takes banks. Try a demo with `quizapp run`.")
    library = load_library(dict.fromkeys(files) or installed_files())
    problems = list(library.problems)
    sound = set()  # Many questions may share a demo, which need be read only once.
    for card in library.cards:
        if (link := (card.bank.id, card.question.demo)) in sound:
            continue
        try:
            linked_demo(card)
            sound.add(link)
        except ContentError as error:
            problems += error.problems
    problems = list(dict.fromkeys(problems))  # An unreadable demo is one problem.

    proved = {}
    if run:
        from quizapp.cli.proofs import run_proofs

        # Naming a bank is the user's word that its code may run.
        cards = [card for card in library.cards if paths or card.bank.built_in]
        proved = run_proofs(cards, backend or "reference", problems, not paths, quiet=as_json)
        if (unrun := len(library.cards) - len(cards)) and not as_json:
            say(
                f"Not run: {counted(unrun, 'question')} of your own. Name a bank to run its proofs."
            )

    banks, questions = len(library.banks), len(library.cards)
    if as_json:
        listed = [
            {"file": str(p.path), "line": p.line, "cause": p.cause, "remedy": p.remedy}
            for p in problems
        ]
        say_json({"banks": banks, "questions": questions, "problems": listed} | proved)
    else:
        for problem in problems:
            say(problem)
        found = counted(len(problems), "problem")
        say(f"{found}. Loaded {counted(banks, 'bank')} with {counted(questions, 'question')}.")
    raise SystemExit(1 if problems else 0)
