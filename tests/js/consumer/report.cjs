// Loads every entry of the package, and prints what each gives. The arguments are import or require,
// and then the games.

const LOADERS = {
  import: (path) => import(path, path.endsWith(".json") ? { with: { type: "json" } } : {}),
  require: async (path) => require(path),
};
const [loader, ...games] = process.argv.slice(2);

async function report(load) {
  const engines = {};
  for (const game of games) {
    const engine = await load(game === "3x3" ? "tictactable" : `tictactable/${game}`);
    engines[game] = { exports: Object.keys(engine), answer: engine.analyze(null, { moves: [0, 4] }) };
  }
  const element = await load("tictactable/element");
  const table = await load("tictactable/3x3.json");
  return { engines, element: typeof element.TicTacToe, entry: (table.default ?? table)["XX..O.... O"] };
}

report(LOADERS[loader]).then((found) => console.log(JSON.stringify(found)));
