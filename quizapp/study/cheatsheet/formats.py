"""The sheet as Markdown, and as a page to print. Nothing in it can become markup."""

import re
from html import escape

from quizapp.study.cheatsheet.blocks import Block, text_block
from quizapp.study.cheatsheet.sheet import Sheet

TITLE = "tf.data cheat sheet"
PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
@page {{ margin: 10mm; }}
body {{ font: 8pt/9.5pt Arial, Helvetica, sans-serif; color: #111; margin: 0; }}
h1 {{ font-size: 12pt; line-height: 14pt; margin: 0 0 5pt; }}
h1 small {{ font-size: 8pt; font-weight: normal; margin-left: 6pt; }}
main {{ columns: 2; column-gap: 6mm; }}
h2 {{ font-size: 9pt; margin: 0 0 3pt; border-bottom: 0.5pt solid #888; break-after: avoid; }}
article {{ margin-bottom: 7pt; overflow-wrap: anywhere; }}
p, pre {{ margin: 0; white-space: pre-wrap; }}
pre {{ margin: 1pt 0; padding-left: 3pt; border-left: 1.5pt solid #bbb; }}
pre, code {{ font: 7pt/9pt "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
b {{ color: #a34700; }}
@media screen {{ body {{ zoom: 1.5; max-width: 190mm; margin: 8mm auto; padding: 0 4mm; }} }}
@media screen and (max-width: 700px) {{ main {{ columns: 1; }} }}
</style>
<h1>{title} <small>{summary}</small></h1>
<main>
{body}
</main>
</html>
"""


def as_html(sheet: Sheet) -> str:
    parts = []
    for title, entries in sheet.topics:
        parts.append(f"<h2>{escape(text_block(title).text)}</h2>")
        parts += [f"<article>{''.join(map(_html, entry))}</article>" for entry in entries]
    return PAGE.format(title=TITLE, summary=f"{sheet.day}. {sheet.summary}", body="\n".join(parts))


def _html(block: Block) -> str:
    if block.is_code:
        return f"<pre>{escape(block.text)}</pre>"
    spans = [f"<code>{escape(text)}</code>" if code else escape(text) for text, code in block.spans]
    return f"<p>{f'<b>{block.label}</b> ' * bool(block.label)}{''.join(spans)}</p>"


def as_markdown(sheet: Sheet) -> str:
    parts = [f"# {TITLE}", f"{sheet.day}. {sheet.summary}"]
    for title, entries in sheet.topics:
        parts.append(f"## {_escaped(text_block(title).text)}")
        parts.append("\n\n---\n\n".join("\n\n".join(map(_markdown, entry)) for entry in entries))
    return "\n\n".join(parts) + "\n"


def _markdown(block: Block) -> str:
    if block.is_code:
        fence = _ticks_around(block.text, fewest=3)
        return f"{fence}\n{block.text}\n{fence}"
    spans = [_code_span(text) if is_code else _escaped(text) for text, is_code in block.spans]
    return (f"**{block.label}** " * bool(block.label) + "".join(spans)).strip()


def _code_span(text: str) -> str:
    ticks, gap = _ticks_around(text, fewest=1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}" if text else ""


def _ticks_around(text: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&|~#$]|^[-+=]", r"\\\g<0>", text.replace("\n", " "))
    return re.sub(r"^(\d+)([.)](?: |$))", r"\1\\\2", text)
