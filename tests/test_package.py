"""What a user installs."""

import sys
import zipfile

from support import ROOT, run
from tictactable._games import COMMITTED


def test_a_wheel_made_from_the_sdist_answers_with_no_build_step(tmp_path):
    built = run("-m", "build", "--no-isolation", "-o", tmp_path, ROOT, command=[sys.executable])
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    package = tmp_path / "site" / "tictactable"
    assert (package / "py.typed").exists()
    tables = [f"{game.name}.table" for game in COMMITTED]
    assert {path.name for path in (package / "data").iterdir()} == {"js", *tables}
    program = (
        "import tictactable as t; get = t.create_app().test_client().get;"
        "statuses = [get(path).status_code for path in ['/', '/engine.js']];"
        "print(t.__file__, t.best_move('XX..O....'), *statuses)"
    )
    result = run("-c", program, command=[sys.executable], cwd=tmp_path / "site")
    assert result.stdout.split() == [str(package / "__init__.py"), "2", "200", "200"]
    graded = run("grade", "-", "--report", "r.html", input="4 0 8\n", cwd=tmp_path / "site")
    assert graded.returncode == 0, graded.stderr
