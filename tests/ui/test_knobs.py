from pathlib import Path

from driving import using_app

from quizapp.bank.demo import describe
from quizapp.ui.lab.screen import LabScreen

PRINTING = """\
SIZE: int = 3  # knob: the size (1 to 4)
LOUD = False  # knob: a switch
NAME = "a"  # knob: a name
print("ran with", SIZE, LOUD, NAME)
"""


def lab(code, trusted=True):
    return using_app(screen=lambda: LabScreen(describe("mine", Path("mine.py"), code, trusted)))


async def test_a_turn_rewrites_one_value_and_reruns_and_can_be_taken_back():
    async with lab(PRINTING) as user:
        await user.sees("ran with 3 False", "[ size = 3 ]")
        editor = user.app.screen.editor
        await user.press("c", "#", "]", "enter", "escape")  # In the editor, a bracket is text.
        await user.press("]", "]", "backslash", "[")
        await user.sees("ran with 4 True", "[ loud = true ]")
        assert editor.text == "#]\n" + PRINTING.replace("= 3", "= 4").replace("False", "True")
        await user.press("ctrl+z")
        await user.sees("ran with 4 False", "[ loud = false ]")
        await user.press("ctrl+g")
        await user.sees("ran with 3 False")
        assert editor.text == PRINTING


async def test_turning_does_not_run_someone_elses_code():
    async with lab(PRINTING, trusted=False) as user:
        await user.press("escape", "]")
        await user.sees("[ size = 4 ]")
        await user.pilot.pause(0.5)
        assert user.app.screen.output.ran is None and "Not built in" in user.screen
