"""Aiken, Markdown and numbered text."""

import pytest

WHICH = ["Which one?", "map", "+cache", "take"]


@pytest.mark.parametrize(
    "rest",
    [
        "A. map\nB. cache\nC. take\nANSWER: B",
        "a) map\nb) cache\nc) take\nanswer : b",
        "(A) map\n\n(B) cache\n\n(C) take\n\nCorrect answer: (B)",
        "A.map\nB.cache\nC.take\nAns. 2",
        "A: map\nB: cache\nC: take\nThe correct answer is B.",
        "A - map\nB - cache\nC - take\nCorrect Answer - Option B",
        "A. map\nB. cache\nC. take\n**Correct answer:** B. cache",
        "A. map\nB. cache\nC. take\n**Answer: B**",
        "A. map\nB. cache\nC. take\nAnswer: B (cache)",
        "A. map\nB. cache\nC. take\nShow answer\nCorrect answer:\nCache.",
        "A.\nmap\nB.\ncache\nC.\ntake\nAnswer: B",
        "1. map\n2. cache\n3. take\nAnswer: 2",
        "- map\n- cache\n- take\nCorrect answer: cache",
        "• map\n• cache (Correct)\n• take",
        "- A. map\n- B. cache ✅\n- C. take ❌",
        "A. map\n*B. cache\nC. take",
        "A. map\nB. cache *\nC. take",
        "A. map\nB. **cache**\nC. take",
        "A. map\n**B. cache**\nC. take",
        "A. map\nB. cache [correct]\nC. take\nAnswer: B",
        "A. map\nB. cache <-- correct\nC. take",
        "A. map\n✓ B. cache\nC. take",
        "Topic: x\nAnswers:\nA. map\nB. cache\nC. take\nAnswer: B",
        "A. map\n\x1b[32mB. cache\x1b[0m\nC. take\nAnswer:\n\nB. cache",
        "Your answer is incorrect\nmap\nCorrect answer\ncache\ntake\nOverall explanation\nSo.",
        "A. map\n* B. cache\nC. take",
        "* A. map\n* B. cache\n* C. take\nAnswer: B",
        "map\n*cache\ntake",
        "map\ncache\ntake\nAnswer: 2",
        "map\ncache\ntake\nAnswer: B. Cache.",
        "- map\n- cache (correct)\n- take\nThe others:\n- change\n- stop",
        "A. map\nB. cache ✓\nC. take\n\nWhy not?\nA. It changes.\nC. It stops.",
        "○ map\n◉ cache\n○ take",
        "○ map\n● cache\n○ take",
        "A\nmap\nB\ncache\nC\ntake\nAnswer: B",
        "A) map\n**B) cache** ✔\nC) take",
        "A) map\n**B) cache ✔**\nC) take",
        "A) map\nB) **cache**\nC) take\nAnswer: B",
        "map\ncache\ntake\nAnswer: cache, because it stores.",
        "map\ncache (correct)\ntake\n\nIt stores.",
        "map\ncache\ntake\nCorrect answer: cache",
        "\nmap\n(Incorrect)\n\ncache\n(Correct)\n\ntake",
    ],
)
@pytest.mark.parametrize("head", ["Question {}: ", "Q{}. ", "{}) ", "Question {} of 9\n", "Q: "])
def test_ways_to_write_options_and_the_key(imported, head, rest):
    result = imported("".join(f"{head.format(n)}Which one?\n{rest}\n\n" for n in (1, 2, 3, 4)))
    assert (result.outline, result.skips) == ([WHICH] * 4, {})


@pytest.mark.parametrize(
    "key",
    [
        *["A, C", "a and c", "AC", "1;3", "x | z", "A. x, C. z", "A) x and C) z"],
        *["A and C - both hold", "A, C. Both hold.", "\nA. x\nC. z", "\n- x\n- z\nBoth hold."],
        *["\nx\nz\nBoth hold.", "\nA\n\nC", "x\nz"],
    ],
)
def test_ways_to_name_several(imported, key):
    result = imported(f"1. Which?\nReason: none\nA. x\nB. y\nC. z\nCorrect answers: {key}")
    assert result.outline == [["Which?\n\nReason: none", "+x", "y", "+z"]]
    assert ("hold" in result.questions[0].explanation) == ("hold" in key)


PASTED = """\
Pipeline quiz
Ten minutes.

Question 1: Skipped
What does this print?
ds = Dataset.range(3)
for x in ds:

    print(x)
A. 0 1 2
Feedback: It starts at 0.
B. 1 2 3
Feedback: Not from 1.
Correct answer: A
Explanation: It counts from 0.
1. Start.
2. Stop.

Like `range`.
Topic: basics, ranges

Question 2: Which steps run again?
1. Read
2. Decode

A. Only 1
B. Only 2
C. Neither
Correct answers: A and B
Nothing is cached.

Question 3: What is `x`?
```python
A. = 1
Answer: B
```
Answer: a tensor
"""


def test_a_pasted_quiz(imported):
    result = imported(PASTED)
    first, second, third = result.questions
    assert (result.format, result.bank.title) == ("text", "Pipeline quiz")
    assert result.bank.description == "Ten minutes."
    assert first.prompt == (
        "What does this print?\n\n```\nds = Dataset.range(3)\nfor x in ds:\n\n    print(x)\n```"
    )
    assert [choice.why for choice in first.choices] == ["It starts at 0.", "Not from 1."]
    assert first.explanation.endswith("It counts from 0.\n1. Start.\n2. Stop.\n\nLike `range`.")
    assert first.tags == ("basics", "ranges")
    assert result.outline[1][1:] == ["+Only 1", "+Only 2", "Neither"]
    assert second.prompt == "Which steps run again?\n1. Read\n2. Decode"
    assert (second.kind, second.explanation) == ("multiple", "Nothing is cached.")
    assert (third.code, third.answers) == ("A. = 1\nAnswer: B\n", ("a tensor",))


def test_numbers_in_options_and_explanations_start_no_question(imported):
    result = imported(
        "1. First?\n1. a\n2. b\nAnswer: 2\nSteps:\n1. Go.\n2. Stop.\n\n"
        "2. Second?\n1. c\n2. d (correct)\n\n"
        "3. Third?\nA. e\nB. f\nAnswer: A\n4. Fourth?\nAnswer: go"
    )
    assert result.outline == [
        ["First?", "a", "+b"],
        ["Second?", "c", "+d"],
        ["Third?", "+e", "f"],
        ["Fourth?", "=go"],
    ]


@pytest.mark.parametrize("keys", ["1. B\n2. A", "1-b, 2-a", "Q1: B) y\n\nQ2: x"])
def test_a_list_of_answers_at_the_end(imported, keys):
    result = imported(f"1. One?\nA. x\nB. y\n2. Two?\nA. x\nB. y\n\nAnswer key:\n{keys}\n")
    assert result.outline == [["One?", "x", "+y"], ["Two?", "+x", "y"]]


def test_lines_below_a_short_question_are_not_options(imported):
    result = imported(
        "1. What prints?\nx = 1\nprint(x + 1)\nAnswer: 2\n2. Who?\nA b.\nC d.\nAnswer: me"
    )
    assert result.outline == [
        ["What prints?\n\n```\nx = 1\nprint(x + 1)\n```", "=2"],
        ["Who?\n\nA b.\n\nC d.", "=me"],
    ]
    assert "stay in it" in result.noted(5)


def test_a_stem_may_start_like_an_option(imported):
    result = imported("E. coli is what?\nA. x\nB. y\nANSWER: A")
    assert result.outline == [["E. coli is what?", "+x", "y"]]


def test_a_star_is_text_when_the_answer_is_given(imported):
    result = imported("1. Which?\nA. int*\nB. *args\nC. *\nAnswer: C")
    assert result.outline == [["Which?", "int*", "*args", "+*"]]


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("A. x\nB. y", "No option is marked"),
        ("A. x\nB. y\nANSWER: E", "'E' is not the text, letter or number"),
        ("A. x\nB. y\nANSWER: B. x", "is not the text, letter or number"),
        ("A. x (correct)\nB. y\nANSWER: B", "disagrees"),
        ("A. x\nB. y\nANSWER: A\nANSWER: B", "second answer"),
        ("A) x  B) y  C) z\nANSWER: B", "share a line"),
        ("A) x B) y\nC) z\tD) w\nANSWER: A", "share a line"),
        ("A. *args\nB. rest", "may be part of its text"),
        ("A. x\nANSWER: A", "only one choice"),
        ("A. x\nB. y\nB. z\nANSWER: B", "of one option"),
        ("A. x\nC. y\nD. z\nANSWER: B", "of one option"),
        ("ANSWER: A", "no options"),
        ("```python\nA. x\nB. y", "No option is marked"),
    ],
)
@pytest.mark.parametrize("head", ["", "Question 1: ", "7. "])
def test_one_bad_question_is_skipped_alone(imported, head, rest, words):
    good = f"{head}Which one?\nA. map\nB. cache\nC. take\nANSWER: B\n"
    result = imported(f"{good}\n{head}Bad?\n{rest}\n\n{good}")
    assert result.outline == [WHICH, WHICH] and words in result.skips[7]


def test_aiken_needs_no_blank_lines(imported):
    result = imported(
        "Week two\n\nOne?\nA. x\nB. y\nANSWER: A\nNo key?\nA. x\nB. y\n"
        "Two?\nA) x\nB) y\nANSWER: B\nFeedback: So it\nis.\nThree?\nA. B\nB. A\nANSWER: A"
    )
    assert (result.format, result.bank.title, list(result.skips)) == ("aiken", "Week two", [7])
    assert result.outline == [["One?", "+x", "y"], ["Two?", "x", "+y"], ["Three?", "+B", "A"]]


def test_extended_aiken(imported):
    result = imported(
        "category\nData\n\nmultichoice\n1. What is\n<pre>\nf(<x>)\n\nA. b\n</pre>\nfor?\n"
        "A. x\nB. y\nC. z\nAnswer: A, C\ngfeed. Both.\n\ndescription\nSome words.\n\n"
        "truefalse\nIs it?\nAnswer: false\n\nshortanswer\nName it.\nAnswer: 4, four\n\n"
        "order\nSort.\n1. b\n2. c\n3. a\nANSWER: 3,1,2\n\nmatching\nPair.\n1. a\nmatch: b\n"
    )
    assert result.outline == [
        ["What is\n\n```\nf(<x>)\n\nA. b\n```\n\nfor?", "+x", "y", "+z"],
        ["Is it?", "True", "+False"],
        ["Name it.", "=4", "=four"],
        ["Sort.", "a", "b", "c"],
    ]
    assert [q.kind for q in result.questions] == ["multiple", "single", "short", "order"]
    assert result.questions[0].tags == ("Data",) and list(result.skips) == [18, 36]


BOXES = "- [ ] map\n- [x] cache\n- [ ] take"


@pytest.mark.parametrize(
    "question",
    [
        f"## Which one?\n\n{BOXES}",
        f"#### Q7. Which one?\n{BOXES}",
        f"### Question 7\n\nWhich one?\n\n{BOXES}\n\n---",
        f"Which one?\n\n{BOXES}",
        f"**7. Which one?**\n{BOXES}",
        "1. Which one?\n    - ( ) map\n    - (X) cache\n\t- ( ) take",
        "## Which one?\n1. [ ] map\n1. [x] cache\n1. [ ] take",
        "Which one?\n* [] map\n\n* [*] cache\n\n* [] take",
    ],
)
@pytest.mark.parametrize("count", [1, 3])
def test_markdown_layouts(imported, question, count):
    result = imported("# Title\n\n" + f"{question}\n\n" * count)
    assert (result.format, result.bank.title) == ("markdown", "Title")
    assert (result.outline, result.skips, result.notes) == ([WHICH] * count, {}, [])


MARKDOWN = """\
---
title: Week two
shuffle: true
---

## Caches

Read the guide first.

### What prints?

```python
# Not a heading
- [x] not an option
```

- [x] `1`
- [ ] `2`
  > One too many.

> Count them.

### No boxes here

Just words.

## Maps

### Which runs?

![plot](plot.png)

- [ ] This:

```js
a()
```

- [x] That:

```js
b()
```

<details><summary>Why</summary>

Only `b` exists.
</details>
"""


def test_a_markdown_quiz(imported):
    result = imported(MARKDOWN)
    first, second = result.questions
    assert (result.bank.title, first.tags, second.tags) == ("Week two", ("Caches",), ("Maps",))
    assert first.code == "# Not a heading\n- [x] not an option\n"
    assert (first.choices[1].why, first.explanation) == ("One too many.", "Count them.")
    assert result.outline[1][1:] == ["This:\n\n```js\na()\n```", "+That:\n\n```js\nb()\n```"]
    assert second.explanation == "Only `b` exists."
    assert list(result.skips) == [23] and "plot.png" in result.noted(29)
    assert "not used" in result.noted(3) and result.noted(8)


def test_sections_of_numbered_markdown_are_tags(imported):
    result = imported(
        f"# Title\n## Caches\n1. Which one?\n{BOXES}\n\nExplanation: It replays.\n"
        "## Maps\n1. Name it.\n   - R:= map\n2. No answer?\n"
    )
    assert result.outline == [WHICH, ["Name it.", "=map"]] and list(result.skips) == [12]
    assert [(q.tags, q.explanation) for q in result.questions] == [
        (("Caches",), "It replays."),
        (("Maps",), ""),
    ]


def test_paragraphs_keep_their_own_explanations(imported):
    result = imported(f"One?\n{BOXES}\n\n> First.\n\nTwo?\n\n{BOXES}\n\nExplanation: Second.")
    assert [(q.prompt, q.explanation) for q in result.questions] == [
        ("One?", "First."),
        ("Two?", "Second."),
    ]
