import pytest
from driving import using_app
from rooms import BANK, LESSON, write_lesson

from quizapp.ui.preview.screen import PreviewScreen


@pytest.mark.parametrize("size", [(80, 24), (160, 45)], ids=["small", "large"])
async def test_a_bank_through_an_error_and_back(tmp_path, size):
    path = write_lesson(tmp_path).with_name("kinds.yaml")
    async with using_app(screen=lambda: PreviewScreen(path), size=size) as user:
        await user.sees("✓ 3 <b>x[i]</b>", "SECRET why two", "1 of 4")
        path.write_text(BANK.replace("answers: [cache]", "answer: [/x]"))
        await user.sees("✗ 2 errors", "Did you mean 'answers'")
        lines = [line.strip() for line in user.screen.splitlines()]
        assert "no key 'answer'" in lines[lines.index("23 │     answer: [/x]") + 1]

        path.unlink()
        await user.sees("cannot be read")
        path.write_text(BANK.replace("replays a pass", "is like from_cache"))
        await user.sees("3 of 4", "is like from_cache", "outside backticks")
        await user.press("right", "w")
        await user.sees("3 of 4")


async def test_a_lesson_follows_its_bank_and_runs_nothing_unasked(tmp_path):
    path = write_lesson(tmp_path)
    async with using_app(screen=lambda: PreviewScreen(path)) as user:
        await user.sees("Welcome", "Private notes: SECRET note")
        path.write_text(LESSON.replace("SECRET clue", "A new clue"))
        await user.sees("A new clue", "How many batches")
        path.with_name("kinds.yaml").write_text(BANK.replace("Which are even", "Which are whole"))
        await user.sees("Which are whole")
        await user.press("left", "r")
        await user.sees("Not built in")
