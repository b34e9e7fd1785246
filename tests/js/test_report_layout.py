"""The report in a browser, with long names, on a phone and on a wide screen."""

import pytest

from support import grade

pytestmark = pytest.mark.slow

NAME = "Qwen/Qwen2.5-Coder-32B-Instruct-GPTQ-Int4"
LONGER_NAME = "accounts/research/models/Meta-Llama-3.1-405B-Instruct-FP8-grpo-checkpoint-12000"
COUNT_LINES = """element => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}"""


def test_intervals_fit_a_phone_and_a_name_fits_one_line_of_a_wide_screen(open_page, tmp_path):
    games = f"x,o,moves\n{NAME},{LONGER_NAME},4 1 0 8 6 3 2\n{LONGER_NAME},{NAME},0 4 4 8 2\n"
    grade(games, "--report", tmp_path / "r.html")
    page = open_page((tmp_path / "r.html").as_uri(), viewport={"width": 360, "height": 700})
    cells = page.get_by_role("region", name="Ranking").locator("tbody .chart, [data-label^='95%']")
    boxes = [cell.bounding_box() for cell in cells.all()]
    assert len(boxes) == 4
    assert all(0 <= box["x"] < box["x"] + box["width"] <= 360 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.set_viewport_size({"width": 1280, "height": 700})
    assert page.locator(".name bdi", has_text=NAME).first.evaluate(COUNT_LINES) == 1
