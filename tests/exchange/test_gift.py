import pytest

GOOD = "Is this one sound? {T}\n"


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("Which? {=a ~b ~c}", ["Which?", "+a", "b", "c"]),
        ("::Name:: Which?{\n  ~a\n  =b\n}", ["Which?", "a", "+b"]),
        ("Note: is 1 + 1 = 2? {TRUE}", ["Note: is 1 + 1 = 2?", "+True", "False"]),
        ("Is it? {false}", ["Is it?", "True", "+False"]),
        (r"Is a \= \{1\: 2\}? {=\~x ~\#y ~C\:\\}", ["Is a = {1: 2}?", "+~x", "#y", "C:\\"]),
        ("A {~map =cache} replays it.", ["A _____ replays it.", "map", "+cache"]),
        ("Name it. {=cache =%100%snapshot#}", ["Name it.", "=cache", "=snapshot"]),
        ("Name it. {cache}\n\n" + GOOD, ["Name it.", "=cache"]),
        ("How many? {#4}", ["How many?", "=4"]),
        ("How many? {#\n=%100%4:0#\n=%100%-4:0\n}", ["How many?", "=4", "=-4"]),
        ("Which? {~%50%a ~%50%b ~%-100%c}", ["Which?", "+a", "+b", "c"]),
        ("Which? {\n\n=a\n\n~b\n\n}", ["Which?", "+a", "b"]),
        ("::Name::\n\nWhich?\n\n{=a ~b}", ["Which?", "+a", "b"]),
        ("Which? {\n// no\n=a ~b\n~c ~d\n}", ["Which?", "+a", "b", "c", "d"]),
        ("Which? {\n=x = 3\n~x == 3\n~x=4\n}", ["Which?", "+x = 3", "x == 3", "x=4"]),
        ("[0] is? {=[1] ~a -> b}", ["[0] is?", "+[1]", "a -> b"]),
        ("Is a<b or <T>? {=a<b ~a&b}", ["Is a<b or <T>?", "+a<b", "a&b"]),
    ],
)
def test_questions(imported, text, outline):
    result = imported(text)
    assert (result.format, result.outline[0], result.skips) == ("gift", outline, {})


def test_feedback_categories_names_and_tags(imported):
    result = imported(
        "// question: 0\n$CATEGORY: $course$/top/Default for Data/Input//output/Caches\n\n"
        "// [id:kept] [tag:speed]\n::One::Which? {=a#Yes. ~b#Not b. ####Because.}\n"
        "::Second pass::Is it? {F#It is not.#Quite so.}\n\n::Q3::Name the buffer. {=x#Good.}"
    )
    first, second, third = result.questions
    assert [q.id for q in result.questions] == ["kept", "second-pass", "name-buffer"]
    assert (result.bank.title, first.tags) == ("Caches", ("Input/output", "Caches", "speed"))
    assert [choice.why for choice in first.choices] == ["Yes.", "Not b."]
    assert [choice.why for choice in second.choices] == ["It is not.", "Quite so."]
    assert (first.explanation, third.explanation) == ("Yes.\n\nBecause.", "Good.")


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<p dir\\="ltr">Is <b>a </b>&lt; <em>b</em>?<br></p>', "Is **a** < *b*?"),
        ("<p>One</p><p>&gt; two<br>three</p>", "One\n\n\\> two  \nthree"),
        ("x[0] and a_b, not *c* or `d`", "x\\[0\\] and a\\_b, not \\*c\\* or \\`d\\`"),
        ("x[0] and a_b<sup>2</sup>", "x[0] and a_b^2"),
        ("Use <code>a`b</code>", "Use `` a`b ``"),
        ("See<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>", "See\n\n1. a\n   - b\n2. c"),
        ('<a href\\="https\\://a.b/c">docs</a>', "[docs](https://a.b/c)"),
        ("<pre>if a &lt; b\\:<br>&nbsp; c</pre>Why?", "```\nif a < b:\n  c\n```\n\nWhy?"),
    ],
)
def test_html_becomes_markdown(imported, html, markdown):
    assert imported(f"[html]{html}{{T}}").questions[0].prompt == markdown


@pytest.mark.parametrize(
    "stem",
    [
        "[markdown]What prints?\\n```python\\nfor x in y\\:\\n\\n    print(x)\\n```",
        "[markdown]What prints?\n```python\nfor x in y:\n\n    print(x)\n```\n",
        '[html]What prints?<pre class="language-python">for x in y:\\n\\n    print(x)</pre>',
    ],
)
def test_python_at_the_end_is_the_questions_code(imported, stem):
    (question,) = imported(stem + "{=1 ~2}").questions
    assert (question.prompt, question.code) == ("What prints?", "for x in y:\n\n    print(x)\n")


@pytest.mark.parametrize(
    ("text", "outline", "words"),
    [
        ("Which? {=a ~%50%b ~c}", ["+a", "b", "c"], "partial credit of 50% for 'b'"),
        ("Which? {~%50%a ~%50%b ~c}", ["+a", "+b", "c"], "Partial credit"),
        ("Which? {=a =b ~c}", ["+a", "+b", "c"], "all of them must be picked"),
        ("Which? {=a ~%-25%b}", ["+a", "b"], "penalty"),
        ("Name it. {=a =%30%b}", ["=a"], "partial credit of 30% for 'b'"),
        ("Name it. {=a =%0%*#Think again.}", ["=a"], "'Think again.' on a wrong answer"),
        ("Name it. {=cach*}", ["=cach*"], "wildcard"),
        ("How much? {#3.14:0.01}", ["=3.14"], "tolerance of 0.01"),
        ("Discuss. {####Two points.}", [], "model answer"),
        ('<img src="@@PLUGINFILE@@/a.png" alt="plot">? {=a}', ["=a"], "image 'a.png' is lost"),
        ("[markdown]![plot](a.png)? {=a}", ["=a"], "image 'a.png' is not shown"),
        ("[html]<script>x()</script>Hm? {=a}", ["=a"], "<script>"),
        ("Which\x1b[31m? {=a}", ["=a"], "Control characters"),
        ("Which? {=a\0}", ["=a"], "Control characters"),
    ],
)
def test_what_is_lost_is_noted_with_its_line(imported, text, outline, words):
    result = imported(f"{GOOD}\n{text}")
    assert result.outline[1][1:] == outline and words in result.noted(3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Match. {=a -> 1 =b -> 2}", "matching"),
        ("Only some words.", "no question to answer"),
        ("Discuss. {}", "model answer"),
        ("How many? {#1..5}", "range"),
        ("How many? {#many}", "not a number"),
        ("A {1:MULTICHOICE:=a~b} gap", "gaps"),
        ("A {=a} and a {=b}", "several pairs of braces"),
        ("Which? {=a ~b", "no partner"),
        ("Which? =a ~b}", "no partner"),
        ("Which? {~a ~b}", "No option is marked"),
        ("Which? {a ~b}", "neither"),
        ("Which? {=a ~a}", "'a' appears twice"),
        ("Which? {= ~a ~b}", "blank"),
        ("{=a ~b}", "no text"),
        ("Which? {=( =)}", "parentheses"),
        ("Which? {=a" + "".join(f" ~{n}" for n in range(26)) + "}", "more than 26"),
    ],
)
def test_one_bad_question_is_skipped_alone(imported, text, words):
    result = imported(f"{GOOD}\n{text}\n\n{GOOD}")
    assert result.imported == 2 and list(result.skips) == [3] and words in result.skips[3]


@pytest.mark.parametrize(
    ("text", "outline", "words"),
    [
        ("Which? {=F# ~Go}", ["Which?", "+F#", "Go"], "read as text"),
        ("Which? {=F# or ML ~Go}", ["Which?", "+F", "Go"], "starts its feedback"),
        ("Which?\n// of two\n{=a ~b}", ["Which?", "+a", "b"], "Line 2 starts with //"),
    ],
)
def test_signs_that_may_be_meant_as_text_are_noted(imported, text, outline, words):
    result = imported(text)
    assert result.outline == [outline] and words in result.noted(1)
