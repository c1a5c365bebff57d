"""Make the README's picture by driving the real app: open a demo, and draw its timeline."""

import asyncio
import os
import re
import tempfile
from contextlib import closing
from pathlib import Path

from quizapp.bank.demo import built_in_paths, load_demo
from quizapp.bank.library import installed_files, load_library
from quizapp.storage.store import Store
from quizapp.ui.app import QuizApp

PICTURE = Path(__file__).parents[1] / "docs" / "lab.svg"


async def take_picture() -> str:
    with closing(Store()) as store:
        app = QuizApp(load_library(installed_files()), store)
        async with app.run_test(size=(110, 24)) as pilot:
            app.open_lab(load_demo(built_in_paths()["prefetch"]))
            await pilot.pause()
            await pilot.press("t")
            while app.screen.runner:
                await pilot.pause(0.2)
            await pilot.pause(0.5)
            return app.export_screenshot(title="quizapp")


with tempfile.TemporaryDirectory() as home:
    os.environ["QUIZAPP_HOME"] = home
    svg = asyncio.run(take_picture())
# The picture loads no web font, so that it looks the same offline.
svg = re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)
svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)  # Or some viewers drop indents.
PICTURE.write_text(svg, encoding="utf-8")
