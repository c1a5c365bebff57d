import pytest

WHICH = ["Which, then?", "map", "+cache", "take"]
HEAD = "Question,A,B,C,Answer\n"


@pytest.mark.parametrize(
    "text",
    [
        HEAD + '"Which, then?",map,cache,take,B',
        HEAD + '"Which, then?",map,cache,take,b)',
        HEAD + '"Which, then?",map,cache,take,2',
        HEAD + '"Which, then?",map,cache,take,2.0',
        HEAD + '"Which, then?",map,cache,take,CACHE',
        HEAD + '"Which, then?",map,cache,take,Option B',
        HEAD + '"Which, then?" , map , "cache" ,take, B ,,\n,,,,\n',
        "sep=;\nWeek two;;\n\nquestion ;OPTION 1;option_2;Option3;Correct\n\n"
        "Which, then?;map;cache;take;B",
        "answer\tc\tb\ta\tquestion\nB\ttake\tcache\tmap\tWhich, then?",
        "question|answer1|answer2|answer3|correct answer\nWhich, then?|map|cache|take|2",
        'question,options,answer\n"Which, then?",map|cache|take,cache',
        'question,answers,correct\n"Which, then?","map\ncache\ntake",B',
        'question,choices,answer\n"Which, then?","[""map"", ""cache"", ""take""]",2',
        'question,A,B,C,D,answer\n"Which, then?",map,,cache,take,C',
        'question,A,C,D,answer\n"Which, then?",map,cache,take,C',
        'question,A,B,C\n"Which, then?",map,cache (correct),take',
        ",Template,,,\nNo,Question - max 90,Answer 1 - short,Answer 2 - short,Answer 3 - short,"
        'Correct answer(s) - pick one\n1,"Which, then?",map,cache,take,2',
        'Qestion,A,B,C,Corect Anser\n"Which, then?",map,cache,take,B',
        'Frage;A;B;C;Antwort\n"Which, then?";map;cache;take;B',
    ],
)
def test_layouts(imported, text):
    result = imported(text)
    assert (result.format, result.outline, result.skips) == ("csv", [WHICH], {})


def test_every_part_of_a_question(imported):
    result = imported(
        "No,Category,Level,Type,Question,Code,A,B,C,Feedback C,Answer,Explanation,Image\n"
        '1,"x, y",Hard,,Which?,"if a:\n\tb",p,q,r,Not r.,"A, B",So.,plot.png\n'
        "2,,7,,Is it?,,,,,,TRUE,,\n3,,,ordering,Sort.,,b,c,a,,CAB,,\n4,,,,Name it.,,,,,,'-',,\n"
    )
    first, second, *_ = result.questions
    assert result.outline == [
        ["Which?", "+p", "+q", "r"],
        ["Is it?", "+True", "False"],
        ["Sort.", "a", "b", "c"],
        ["Name it.", "='-'"],
    ]
    assert (first.tags, first.difficulty, first.code) == (("x", "y"), "hard", "if a:\n\tb\n")
    assert (first.choices[2].why, first.explanation) == ("Not r.", "So.")
    assert second.tags == ("difficulty 7",)
    assert "'No'" in result.noted(1) and "plot.png" in result.noted(2)


@pytest.mark.parametrize(
    "text",
    [
        "question,correct answer,wrong 1,wrong 2\nHow many?,2,1,3",
        "question,correct_answer,incorrect_answers\nHow many?,2,1;3",
    ],
)
def test_the_right_answer_beside_the_wrong_ones(imported, text):
    assert imported(text).outline == [["How many?", "+2", "1", "3"]]


@pytest.mark.parametrize("rows", ["How many?,2,7,8,9", "How many?,2,none,all,7\nWho?,me,a,b,c"])
def test_options_that_may_be_the_wrong_answers(imported, rows):
    text = f"Question,Correct Answer,Option 1,Option 2,Option 3\n{rows}"
    flags = "--column wrong=3 --column wrong=4 --column wrong=5"
    result = imported(text)
    assert not result.imported and flags in result.skips[2]
    assert imported(text, *flags.split()).outline[0][1] == "+2"
    assert imported(text, "--answers", "number").questions[0].choices[1].correct


def test_stars_in_a_table(imported):
    result = imported("question,A,B\nOne?,x,*y\nTwo?,*x,y")
    assert result.outline == [["One?", "x", "+y"], ["Two?", "+x", "y"]]


def test_an_overall_explanation(imported):
    result = imported("Question,A,B,Answer,Overall Explanation,Domain\nWhich?,x,y,B,So.,Maps")
    assert (result.questions[0].explanation, result.questions[0].tags) == ("So.", ("Maps",))


def test_an_unknown_header_is_quoted_and_not_the_title(imported):
    result = imported(",Title,,\nVad,Ett,Två,Svar\nVem?,x,y,x\nVar?,x,y,y")
    assert "Line 2 has 'Vad', 'Ett'" in result.error


DOUBT = "How many?,2,3,1,2\n"


@pytest.mark.parametrize(
    ("flags", "others", "right"),
    [
        (["--answers", "text"], "", "2"),
        (["--answers", "number"], "", "3"),
        (["--answers", "index"], "", "1"),
        ([], "Which?,x,y,z,y\n", "2"),
        ([], "Which?,x,y,z,3\n", "3"),
    ],
)
def test_a_flag_or_the_other_rows_settle_number_or_text(imported, flags, others, right):
    result = imported(HEAD + DOUBT + others, *flags)
    assert f"+{right}" in result.outline[0]
    assert ("as the file's others are" in result.noted(2)) == bool(others)


@pytest.mark.parametrize("others", ["", "Which?,x,y,z,y\nWhat?,x,y,z,3\n"])
def test_otherwise_it_is_not_guessed(imported, others):
    assert "--answers text or --answers number" in imported(HEAD + DOUBT + others).skips[2]


def test_counting_from_zero_takes_a_flag(imported):
    text = HEAD + "One?,x,y,z,0\nTwo?,x,y,z,1\n"
    assert all("--answers index" in reason for reason in imported(text).skips.values())
    assert imported(text).imported == 0
    result = imported(text, "--answers", "index")
    assert result.outline == [["One?", "+x", "y", "z"], ["Two?", "x", "+y", "z"]]
    assert "--answers index" in imported(HEAD + "Two?,x,y,z,1\n").noted(2)


def test_text_is_compared_strictly_first(imported):
    result = imported(HEAD + 'One?,4,4.0,x,4.0\nTwo?,ab,Ab,x,Ab\nThree?,x,y,"x, y","x, y"')
    assert [[c.correct for c in q.choices].index(True) for q in result.questions] == [1, 1, 2]


def test_columns_can_be_named(imported):
    rows = "Which?;map;cache;cache\nWhat?;x;y;x\n"
    error = imported("Vad;Ett;Två;Rätt\n" + rows).error
    assert "'Vad', 'Ett', 'Två' and 'Rätt'" in error and "--column question=1" in error
    wanted = [["Which?", "map", "+cache"], ["What?", "+x", "y"]]
    by_name = ["question=vad", "choice=Ett", "choice=Två", "answer=4"]
    by_number = ["question=1", "choice=2", "choice=3", "answer=4"]
    for text, columns in [
        ("Vad;Ett;Två;Rätt\n" + rows, by_name),
        (rows, by_number),
        ("Vad;A;B;Answer\n" + rows, ["question=1"]),
    ]:
        result = imported(text, *(f"--column={column}" for column in columns))
        assert (result.outline, result.skips) == (wanted, {})


def test_a_letter_is_a_short_answer_only_where_no_column_could_be_an_option(imported):
    assert imported("question,answer\nBoron?,B").outline == [["Boron?", "=B"]]
    result = imported("question,left,right,answer\nWhich?,x,y,B")
    assert "no options" in result.skips[2] and "--column" in result.noted(1)


def test_two_columns_for_one_role_are_not_guessed_between(imported):
    text = "question,answer,key\nName it.,cache,17"
    assert "--column answer=NAME" in imported(text).error
    assert imported(text, "--column", "answer=answer").outline == [["Name it.", "=cache"]]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Bad, then?,x,y,z,A", "more cells"),
        ('"Bad?,x,y,z,A', "quote"),
        ('"Bad" one?,x,y,z,A', "quote"),
        ("Bad?,x,y,z,w", "'w' is not the text, letter or number"),
        ("Bad?,x,,z,B", "blank"),
        ("Bad?,x,y,z,", "No option is marked"),
        ("Total,,", "no answer"),
        (",x,y,z,A", "no text"),
    ],
)
def test_one_bad_row_is_skipped_alone(imported, row, words):
    good = '"Which, then?",map,cache,take,B\n'
    result = imported(f"{HEAD}{good}{row}\n{good}")
    assert result.outline == [WHICH, WHICH] and words in result.skips[3]


def test_moodefs_layout(imported):
    result = imported(
        "type,question,image,image_alt,answer,a_1,a_2\n,Which?,,,x,y,z\n,Root?,,,3,-3,\n"
        "v,Sort.,,,p,q,r\n,Pair.,,,a<|>1,b<|>2,\n,A [[1]].,,,x,,\n"
    )
    assert result.outline == [
        ["Which?", "+x", "y", "z"],
        ["Root?", "=3", "=-3"],
        ["Sort.", "p", "q", "r"],
    ]
    assert list(result.skips) == [5, 6]
