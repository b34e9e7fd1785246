"""`tictactable grade --report`: its figures against `naive`."""

import random
import re
from collections import Counter
from html import unescape

import pytest

from naive import CLASSIC, free
from reasoning import kind_of
from support import grade, linux_only, started
from tictactable._files.batch import hard_positions

KINDS = ["missed win", "missed block", "missed fork", "allowed fork", "other", "illegal"]
NAMED = "--board-column", "board", "--moves-column", "answer", "--indexes"


@pytest.fixture
def report(tmp_path):
    """Gives the page for some rows of a model, a board, a turn and an answer."""

    def write(rows, *options):
        text = "model,board,turn,answer\n" + "".join(",".join(map(str, r)) + "\n" for r in rows)
        result = grade(text, *NAMED, "--by", "agent", "--report", tmp_path / "r.html", *options)
        assert result.status == 0, result.said
        return (tmp_path / "r.html").read_text("utf-8")

    return write


def text_of(markup):
    return " ".join(unescape(re.sub(r"<svg.*?</svg>|<.*?>", " ", markup, flags=re.S)).split())


def tables(page):
    """The ranking, the depths and the kinds, each as rows of cells."""
    return [
        [list(map(text_of, re.findall(r"<t[dh].*?</t[dh]>", row, re.S))) for row in rows]
        for table in page.split("<table>")[1:]
        for rows in [re.findall("<tr>(.*?)</tr>", table, re.S)[1:]]
    ]


def counts(cells):
    return [int(re.search(r"\((.*)\)", cell)[1].replace(",", "")) for cell in cells]


def own_boards(page):
    """Each agent's own section, as its boards with their captions."""
    sections = [section.split("</h3>") for section in page.split("<h3>")[1:]]
    return {text_of(heading): boards(rest) for heading, rest in sections}


def boards(page):
    """Each drawn board with its caption, as far as the first agent's own section."""
    page = page.partition("<h3>")[0]
    drawn = re.findall(r'"The board (.*?)".*?<figcaption>(.*?)</figcaption>', page, re.S)
    return [(board.replace("empty", ".").replace(" ", ""), text_of(text)) for board, text in drawn]


@pytest.mark.slow
def test_every_move_and_a_taken_cell_in_every_position(report):
    answers = [
        (board, turn, move)
        for board, turn in CLASSIC.in_play()
        if CLASSIC.safe(board, turn) != free(board)
        for move in [*free(board), board.index("X")]
    ]
    page = report([("all", *answer) for answer in answers])
    [ranking], [by_depth], [by_kind] = tables(page)
    kinds = [kind_of(*answer) for answer in answers]
    assert ranking[:3] == ["1", "all", f"{kinds.count('safe') / len(kinds):.1%}"]
    assert counts(by_kind[1:]) == [kinds.count(kind) for kind in KINDS]
    assert all(counts(by_kind[1:]))
    depths = [CLASSIC.depth(board, turn) for board, turn, _ in answers]
    asked, safe = Counter(depths), Counter(zip(depths, kinds, strict=True))
    assert by_depth[1:] == [f"{safe[d, 'safe'] / asked[d]:.0%} ({asked[d]:,})" for d in range(1, 7)]

    classes = [CLASSIC.canonical(board) for board, _, _ in answers]
    wrong = Counter(board for board, kind in zip(classes, kinds, strict=True) if kind != "safe")
    assert [wrong[board] for board, _ in boards(page)] == [n for _, n in wrong.most_common(12)]
    for board, caption in boards(page):
        assert caption.startswith(f"Wrong in {wrong[board]} of {classes.count(board)} ")
        turn, played, safe_squares = re.search(
            r"(.) to move.*Played: square (.).*Safe:(.*)", caption
        ).groups()
        assert [int(n) - 1 for n in re.findall(r"\d", safe_squares)] == CLASSIC.safe(board, turn)
        assert int(played) - 1 in set(free(board)) - set(CLASSIC.safe(board, turn))


def test_symmetric_positions_and_moves_count_together(report):
    traps = [
        ("X...O...X", 2),
        ("X...O...X", 6),
        ("..X.O.X..", 0),
        ("..X.O.X..", 1),
        ("..X.O.X..", 4),
    ]
    page = report([("a", board, "O", move) for board, move in traps])
    caption = "Wrong in 4 of 5 O to move, depth 4 Played: square 1 (3) Illegal: 1"
    assert boards(page) == [("..X.O.X..", f"{caption} Safe: square 2, 4, 6 or 8")]


def test_slides_are_turned_with_their_board(report):
    """X slides the wrong mark into a corner. The second board is the first in a mirror."""
    rows = [("a", ".XOXO.X.O", "X", "3-0"), ("a", "OX..OXO.X", "X", "5-2")]
    caption = "Wrong in 2 of 2 X to move, depth 1 Played: 4-1 (2) Safe: 2-1"
    assert boards(report(rows, "--game", "3x3-sliding")) == [(".XOXO.X.O", caption)]


def test_hundreds_of_agents_and_too_many_positions(report, monkeypatch):
    monkeypatch.setattr(hard_positions, "MAX_COUNTED_POSITIONS", 20)
    chance = random.Random(1)
    rows = [
        (f"m{n % 300}", *chance.choice(CLASSIC.in_play()), chance.randrange(9)) for n in range(900)
    ]
    page = report([*rows, *[("best", "XX..O....", "O", 2)] * 9])
    ranking = tables(page)[0]
    assert (len(ranking), ranking[0][1:3]) == (50, ["best", "100.0%"])
    assert "The tables show the best 50 of 301 rows." in page
    assert "these counts may be too low" in page
    assert list(own_boards(page)) == [row[1] for row in ranking]
    assert len(page) < 200_000


def test_each_agent_has_its_own_worst_positions(report):
    chance = random.Random(2)
    positions = chance.sample(CLASSIC.in_play(), 30)
    rows = [
        (chance.choice("ab"), *chance.choice(positions), chance.randrange(9)) for _ in range(600)
    ]
    page = report([*rows, ("perfect", "XX..O....", "O", 2)], "--group-column", "turn")
    found = own_boards(page)
    assert found.pop("perfect") == []
    assert "It gave no wrong answer" in page
    assert sorted(found) == ["a", "b"]
    for agent, drawn in found.items():
        asked, wrong = Counter(), Counter()
        for name, board, turn, move in rows:
            if name == agent and CLASSIC.safe(board, turn) != free(board):
                asked[CLASSIC.canonical(board)] += 1
                wrong[CLASSIC.canonical(board)] += move not in CLASSIC.safe(board, turn)
        assert [wrong[board] for board, _ in drawn] == [n for _, n in wrong.most_common(6)]
        for board, caption in drawn:
            assert caption.startswith(f"Wrong in {wrong[board]} of {asked[board]} ")


def test_one_agents_positions_are_drawn_once_and_the_easier_comes_first(report):
    page = report([("a", "X........", "O", 1), ("a", "XX.OO....", "X", 8)])
    assert [re.search(r"depth (\d)", caption)[1] for _, caption in boards(page)] == ["1", "6"]
    assert own_boards(page) == {}


def test_a_noisy_agent_does_not_crowd_out_the_positions_of_a_good_one(report, monkeypatch):
    monkeypatch.setattr(hard_positions, "MAX_COUNTED_POSITIONS", 20)
    noise = [("noisy", *position, 9) for position in CLASSIC.in_play()[:100] for _ in range(3)]
    page = report([("good", "X........", "O", 1), *noise])
    assert [board for board, _ in own_boards(page)["good"]] == ["........X"]
    assert "too many agents and positions" in page


def test_the_random_score_is_beside_each_score(report):
    page = report([("a", "X........", "O", 4), ("b", "X...O...X", "O", 2)])
    assert [(row[2], row[5]) for row in tables(page)[0]] == [("100.0%", "12.5%"), ("0.0%", "66.7%")]
    assert re.findall(r'<svg x="(.*?)"[^>]*><path class="random"', page) == ["12.5%", "66.7%"]


LONG_NAMES = [
    "accounts/research/models/Meta-Llama-3.1-405B-Instruct-FP8-tictactoe-grpo-checkpoint-12000",
    "Qwen/Qwen2.5-Coder-32B-Instruct-GPTQ-Int4",
]


def test_long_names_stay_whole_up_to_a_limit(report):
    page = report([(name, "X........", "O", 4) for name in [*LONG_NAMES, "n" * 5000]])
    assert [row[1] for row in tables(page)[0]] == [*LONG_NAMES, f"{'n' * 100}…{'n' * 100}"]
    summary = grade(f"model,board,answer\n{LONG_NAMES[0]},X........,4\n", *NAMED).said
    assert f"\n{LONG_NAMES[0]} " in summary


def test_every_illegal_answer_is_shown_with_those_that_the_score_counts(report):
    rows = [("a", "." * 9, "X", 9), ("a", "XX..O....", "O", 0), ("a", "XX..O....", "O", 2)]
    [ranking] = tables(report(rows))[0]
    assert (ranking[2], ranking[-2:]) == ("50.0%", ["2", "2 (1 in the score)"])


def test_agents_whose_intervals_overlap_share_their_ranks(report):
    safe_of_100 = {"top": 100, "close": 62, "closer": 60, "low": 5}
    rows = [
        (agent, "XX..O....", "O", 2 if nth < safe else 8)
        for agent, safe in safe_of_100.items()
        for nth in range(100)
    ]
    ranking = tables(page := report(rows))[0]
    assert [(row[0], row[1], row[-1]) for row in ranking] == [
        ("1", "top", ""),
        ("2\N{EN DASH}3", "close", "closer"),
        ("2\N{EN DASH}3", "closer", "close"),
        ("4", "low", ""),
    ]
    assert "cannot tell apart" in page
    assert "cannot tell apart" not in report([row for row in rows if row[0] != "close"])


@linux_only
@pytest.mark.parametrize("games", [1, 2_000], ids=["at the end", "on the way"])
@pytest.mark.parametrize("full", ["out.csv", "r.html"])
def test_a_file_that_cannot_be_written_is_the_one_that_is_named(tmp_path, monkeypatch, full, games):
    monkeypatch.chdir(tmp_path)
    (tmp_path / full).symlink_to("/dev/full")
    result = grade("4 0 8 2\n" * games, "--output", "out.csv", "--report", "r.html")
    assert result.status == 2
    assert result.said.splitlines()[-1].startswith(f"Error: {full}: No space left")
    assert (
        ("Wrote out.csv" in result.said) == (tmp_path / "out.csv").is_file() == (full == "r.html")
    )
    assert not (tmp_path / "r.html").is_file()


def test_nothing_to_score(report):
    page = report([("a", "." * 9, "X", 4)])
    assert "No position had a chance" in page
    assert "No answer was wrong" in page


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--report", "games.csv"], "end its name in .html"),
        (["--report", "no/r.html"], "The folder no does not exist"),
        (["--report", "r.html", "--output", "./r.html", "--format", "csv"], "the same file"),
        (["--report", "games.html"], "The output is the input file"),
        (["--report", "r.html", "--moves-column", "7"], "names no column"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, monkeypatch, options, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.html").write_text("4 0 8\n")
    result = grade(None, "games.html", *options)
    assert (result.status, result.out) == (2, "")
    assert said in result.said
    assert [path.read_text() for path in tmp_path.iterdir()] == ["4 0 8\n"]


def test_the_report_is_whole_even_if_nobody_reads_the_rows(tmp_path):
    (tmp_path / "games.txt").write_text("4 0 8 2\n" * 2000)
    with started("grade", "games.txt", "--report", "r.html", cwd=tmp_path) as process:
        process.stdout.close()
        assert process.wait(60) == 0
    assert "2,000 games: 2,000 graded" in (tmp_path / "r.html").read_text("utf-8")
