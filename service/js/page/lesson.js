// What the last move was worth, and what a mistake allows. It knows no rules: all is read from answers.

import { completedLines } from "../element/lines.js";
import { linesText } from "../element/messages.js";
import { openOracle } from "../element/oracle.js";
import { GameRecord, actionOf, isSlide } from "../element/record.js";
import { choiceText, moveText } from "./phrases.js";

const FORK_PLIES = 3; // the fork, a block, and the other line

/**
 * The lesson of the last move, or of the one before if `endsInReply` says that the last only
 * answered it. `cells` point out what a losing move allows, and `reason` is the gist of `sentences`.
 */
export async function lessonOf({ game, first, ...start }, actions, endsInReply) {
  const oracle = await openOracle({ game, first });
  const [opening] = await oracle.ask({ ...start, moves: actions.slice(0, -2) });
  const record = await new GameRecord(oracle, [opening]).after(...actions.slice(-2));
  const judged = record.moves.map((move, at) => judge(record.answers[at], move));
  const reply = endsInReply ? judged.pop() : null;
  const { player, move, grade, verdict, advice } = judged.at(-1);
  const lesson = { grade, title: `${moveText(player, move)} ${verdict}.`, sentences: [advice], reason: advice, cells: [] };

  let tellsReply = reply?.grade === "mistake";
  if (grade === "mistake" && move.outcome === "loss") {
    const soFar = record.upTo(judged.length);
    const { sentences, cells } = await punishment(soFar);
    const { continuation, move: winningMove } = soFar.answer;
    lesson.sentences.unshift(...sentences);
    lesson.reason = `${sentences[0]} ${advice}`;
    tellsReply = reply !== null && actionOf(reply.move) !== continuation[0];
    // The lines of a later fork would point out squares that do not win yet.
    if (!tellsReply) lesson.cells = continuation.length > FORK_PLIES ? [winningMove.index] : cells;
  }
  if (tellsReply) lesson.sentences.push(`The reply, ${moveText(reply.player, reply.move)}, ${reply.verdict}.`);
  return lesson;
}

function judge(before, move) {
  const best = choiceText(before.move);
  const graded = (grade, verdict, advice = "") => ({ player: before.turn, move, grade, verdict, advice });
  if (before.outcome === "loss") return graded("lost", "comes too late", "The game was already lost to perfect play.");
  if (before.best_moves.includes(actionOf(move))) return graded("best", "is a best move");
  if (move.outcome === before.outcome) return graded("safe", "still wins", `But ${best} wins sooner.`);
  const verdict = move.outcome === "loss" ? "is a mistake: it loses" : "is a mistake: it gives up the win";
  return graded("mistake", verdict, `Better was ${best}, which ${before.outcome === "win" ? "wins" : "holds the draw"}.`);
}

/** How the game ends with best play, which is the table's own line. */
export async function punishment(soFar) {
  const end = soFar.answer.turn ? await soFar.after(...soFar.answer.continuation) : soFar;
  const { winner, line } = end.answer;
  const steps = end.moves.map((move, at) => moveText(end.answers[at].turn, move)).slice(soFar.moves.length);
  const lines = linesText(completedLines(end.answer));
  if (!steps.length) return { sentences: [`It makes ${lines}.`], cells: line };

  const otherLine = steps.length >= FORK_PLIES ? await otherLineOfFork(end) : [];
  const { move } = soFar.answer; // the only one named, since a later move of the line may lose if it is played now
  let allows = `It lets ${winner} force ${otherLine.length ? "a fork" : "a win"}, starting with ${choiceText(move)}`;
  if (end.answers.at(-2).turn !== winner) {
    allows = `It lets ${winner} force ${end.answers.at(-2).turn} to make a line`;
  } else if (steps.length === 1) {
    allows = `It lets ${winner} complete ${lines}`;
  } else if (steps.length === FORK_PLIES && otherLine.length) {
    allows = `It lets ${winner} fork ${isSlide(move) ? "by" : "at"} ${choiceText(move)}, with two threats at once`;
  }
  const path = steps.length > 1 ? [`Best play goes ${steps.join(", ")}.`] : [];
  return { sentences: [`${allows}.`, ...path], cells: [...new Set([...line, ...otherLine])] };
}

/** The line that the winner would have made, had the loser blocked the one that ended the game. */
async function otherLineOfFork(end) {
  const forked = end.upTo(end.moves.length - 2);
  const block = forked.answer.moves.find(({ index }) => index === end.moves.at(-1).index);
  if (!block) return [];
  const { move, after } = (await forked.after(actionOf(block))).answer;
  const wasThreatened = move?.outcome === "win" && forked.answer.board[move.index] === ".";
  return wasThreatened ? after.line : [];
}
