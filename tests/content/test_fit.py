"""Every question can be read and answered in a terminal of 80 by 24."""

from built_in import each_bank
from driving import using_app


@each_bank()
async def test_no_question_has_to_be_scrolled_before_it_is_answered(bank):
    async with using_app(bank.id) as user:
        screen, too_long = user.app.screen, {}
        for question in bank.questions:
            assert screen.view.question == question
            if spare := screen.view.max_scroll_y:
                too_long[question.id] = f"{spare} rows too many"
            await screen.action_next()
            await user.pilot.pause()
    assert too_long == {}
