// The panels beside the board. Everything is written as text, never as markup.

export const $ = (id) => document.getElementById(id);

const here = (path) => new URL(path, import.meta.url);

/** A route's JSON, or null if the service does not give it. */
export function ask(path, request) {
  return fetch(here(path), request).then((response) => (response.ok ? response.json() : null)).catch(() => null);
}

/** Only a slide has an action that is not its index. */
const isSlide = ({ index, action = index }) => action !== index;
const squaresOf = (move) => (isSlide(move) ? `${move.source + 1} to ${move.index + 1}` : move.index + 1);

export function showAnalysis(answer, moves, settings) {
  const { turn, outcome, plies, move, winner } = answer;
  const say = (verdict, reason) => {
    $("verdict").textContent = verdict;
    $("reason").textContent = reason;
  };
  $("reveal").hidden = Boolean(settings.analysis);
  $("reveal").textContent = turn ? "Show" : "Review this game";
  // A drawn game may never end, so a review does not wait for that.
  $("review-now").hidden = !(settings.analysis && turn && moves.length && !settings.board);
  $("review").hidden = true;
  $("review").dataset.query = "";
  if (!settings.analysis) {
    say("", turn ? "What each square leads to, and why the best is best." : "See where the game was decided.");
  } else if (turn) {
    const span = `in ${plies} ${plies === 1 ? "ply" : "plies"}`;
    const fate = { win: `wins ${span}`, loss: `loses ${span}`, draw: "draws" }[outcome];
    say(`${turn} to move ${fate} with perfect play.`, `Best is square ${squaresOf(move)}. ${move.explanation}`);
  } else {
    say(winner ? `${winner} won.` : "A draw.", settings.board ? "A review needs a game from the empty board." : "");
    if (!settings.board) showReview(moves, settings);
  }
}

export async function showReview(moves, { game, first }) {
  const query = JSON.stringify({ moves, game, first });
  const list = $("review");
  list.dataset.query = query;
  const review = await ask("review", { method: "POST", body: query }); // a long game would not fit in a URL
  if (list.dataset.query !== query) return; // the game has moved on
  if (!review) {
    $("reason").textContent = "The review comes from the service, which did not answer.";
    return;
  }
  const node = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const rows = review.moves.map((move) => {
    const { player, grade, outcome_before, explanation } = move;
    const word = outcome_before === "loss" ? "lost" : grade; // which would be praise
    const row = node("li");
    row.append(
      node("span", { textContent: `${player} ${isSlide(move) ? "" : "on "}${squaresOf(move)}` }),
      node("b", { textContent: word, className: word }),
      node("span", { textContent: explanation }),
    );
    return row;
  });
  list.replaceChildren(...rows);
  list.hidden = false;
}

/** Every value here has been checked against a list, or comes from the answer. */
export function showSnippets({ board, turn, order, game }, { level, human, first }, hasComputer) {
  const pairs = (values) => Object.entries(values).filter(([, value]) => value);
  const other = game !== "3x3" && game;
  const position = { board, turn, order: order?.join(","), first: !turn && first === "O" && first };
  const query = String(new URLSearchParams(pairs({ ...position, game: other }))).replaceAll("%2C", ",");
  $("curl").textContent = `curl '${here(`move?${query}`).href.replaceAll("'", "%27")}'`;
  const attributes = pairs({ game: other, level: hasComputer && level, human: hasComputer ? human : "both" });
  $("embed").textContent =
    `<script type="module" src="${here("embed.js")}"></script>\n` +
    `<tic-tac-toe ${attributes.map(([name, value]) => `${name}="${value}"`).join(" ")}></tic-tac-toe>`;
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const source = $(button.dataset.copy);
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      // Over plain HTTP from another machine, browsers offer no clipboard.
      getSelection().selectAllChildren(source);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = label), 1500);
  });
}
