"""Runs the audits that `tictactable audit` names, and prints their results."""

import glob
import json
import math
import os
from typing import Literal, NamedTuple

from tictactable._audit.audit import Audit, AuditPlan, audit_bot, audit_level
from tictactable._audit.bots import ProgramBot
from tictactable._audit.program import run_program
from tictactable._audit.worker import run_worker
from tictactable._cli import audit_text
from tictactable._cli.audit_limits import FUNCTION_TIMEOUT, TIMEOUT
from tictactable._cli.common import progress, report
from tictactable._errors import Error, printable
from tictactable._games import CLASSIC


class NamedBot(NamedTuple):
    """A bot as the command line names it."""

    kind: Literal["level", "function", "program"]
    name: str


def bots_named(text: str) -> list[NamedBot]:
    """Return the bot that an argument names, or one for each file if it is a pattern."""
    if ":" not in text and not text.endswith(".py"):
        return [NamedBot("level", text)]
    file, _, function = text.rpartition(":")
    matches = [] if os.path.exists(file) else sorted(glob.glob(file))
    names = [f"{match}:{function}" for match in matches] or [text]
    return [NamedBot("function", name) for name in names]


def _run_audit(
    bot: NamedBot, plan: AuditPlan, timeout: float | None, squares: bool, is_alone: bool
) -> Audit:
    """Audit a bot. A function that is alone and has no timeout may print, and may take any time."""
    is_long = bot.kind == "program" or plan.game.cells > CLASSIC.cells or not is_alone
    label = "Positions" if is_alone else printable(bot.name)
    with progress(label, None, show=is_long, every=100) as advance:
        if bot.kind == "level":
            return audit_level(bot.name, plan, advance)
        if bot.kind == "program":
            with run_program(bot.name, timeout or TIMEOUT, echoes=False) as program:
                return audit_bot(ProgramBot(program, base=int(squares)), plan, advance)
        is_untimed = is_alone and timeout is None
        seconds = math.inf if is_untimed else timeout or FUNCTION_TIMEOUT
        with run_worker(bot.name, plan.game, seconds, echoes=is_untimed) as worker:
            return audit_bot(worker, plan, advance)


def audit_alone(
    bot: NamedBot, plan: AuditPlan, timeout: float | None, squares: bool, as_json: bool
) -> int:
    """Audit one bot, print its result, and return the exit status."""
    try:
        result = _run_audit(bot, plan, timeout, squares, is_alone=True)
    except Error as error:
        audit_text.add_score(error)
        raise
    if as_json:
        report(json.dumps(result.to_dict()))
    else:
        audit_text.report_bot(result, plan)
    return _status(result)


def audit_several(
    bots: list[NamedBot], plan: AuditPlan, timeout: float | None, squares: bool, as_json: bool
) -> int:
    """Audit each bot, even after one has failed, print the results, and return the worst status."""
    results: list[tuple[str, Audit | Error]] = []
    try:
        for bot in bots:
            result: Audit | Error
            try:
                result = _run_audit(bot, plan, timeout, squares, is_alone=False)
            except Error as error:
                result = error.with_traceback(None)
            results.append((bot.name, result))
            if as_json:
                report(json.dumps({"bot": bot.name, **_json_keys(result, plan)}))
    finally:  # after Ctrl-C, the table has the bots that were finished
        if results and not as_json:
            audit_text.report_bots(results, plan)
    return max(_status(result) for _, result in results)


def _json_keys(result: Audit | Error, plan: AuditPlan) -> dict[str, object]:
    """Return the keys that describe one bot's result or error."""
    if not isinstance(result, Error):
        return result.to_dict()
    score = {"score": audit_text.score_of(result)} if plan.score else {}
    return {"error": result.with_code(), **score}


def _status(result: Audit | Error) -> int:
    """Return the exit status for one bot: 0 if no loss was found, 1 if one was, 2 for an error."""
    if isinstance(result, Error):
        return 2
    return 0 if result.unbeatable else 1
