// Builds this folder into data/js/. Run it with `make js`, which first writes games/ and generated/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const HERE = import.meta.dirname;
const OUTPUT = resolve(HERE, "../../data/js");
const EXTENSIONS = { esm: ".js", cjs: ".cjs" };
const GAMES = readdirSync(join(HERE, "games")).map((file) => basename(file, ".js"));

/** These sources have a built file of their own, which the other built files import. */
const SEPARATE_FILES = new Map([
  ...GAMES.map((game) => [join(HERE, "games", `${game}.js`), engineName(game)]),
  [join(HERE, "element/element.js"), "embed"],
]);

const files = new Map();

for (const format of ["esm", "cjs"]) {
  for (const game of GAMES) {
    const about = `perfect ${game} play, looked up in a table. It answers as GET /move does.`;
    // Short names make an engine a fifth smaller.
    await addModule(engineName(game), `games/${game}.js`, about, { format, minifyIdentifiers: true });
  }
  await addModule("element", "element/element.js", "<tic-tac-toe>, for bundlers.", {
    format,
    conditions: ["npm-package"],
    supported: { "dynamic-import": format === "esm" }, // Jest cannot run import() in CommonJS
  });
}
await addModule("embed", "element/element.js", "<tic-tac-toe>. Keep engine.js beside this file.");
await addScript("page.js", "page/main.js", "the page.", { format: "esm" });
await addScript("standalone.js", "standalone/main.js", "the 3x3 engine and <tic-tac-toe>.", {
  format: "iife",
  inject: ["standalone/script-url.js"],
});

for (const name of ["page.css", "icon.svg"]) files.set(name, read(`page/${name}`));

// The page asks for its files with a hash of this build, so no cache can give it those of another.
const version = createHash("sha256").update([...files.values()].join()).digest("hex").slice(0, 10);
files.set("index.html", read("page/index.html").replaceAll("?v=BUILD", `?v=${version}`));

files.set("engine.d.ts", read("types/engine.d.ts"));
files.set("engine.d.cts", read("types/engine.d.ts"));
files.set("embed.d.ts", read("types/element.d.ts"));
files.set("element.d.cts", read("types/element.d.ts").replace('"./engine.js"', '"./engine.cjs"'));
// A program that both imports and requires the element must see its global types only once.
files.set("element.d.ts", 'export * from "./element.cjs";\n');
files.set("standalone.d.ts", read("types/standalone.d.ts"));
files.set("table.d.cts", read("types/table.d.cts"));

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const [name, text] of files) writeFileSync(join(OUTPUT, name), text);

/** Returns the name of a game's built engine, without an extension. */
function engineName(game) {
  return game === "3x3" ? "engine" : `engine-${game}`;
}

/** Returns the text of a file in this folder. */
function read(path) {
  return readFileSync(join(HERE, path), "utf8");
}

/** Builds a module that imports the `SEPARATE_FILES` instead of holding copies of them. */
async function addModule(name, source, about, { format = "esm", ...options } = {}) {
  const extension = EXTENSIONS[format];
  const importSeparateFiles = {
    name: "import-separate-files",
    setup({ onResolve }) {
      onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
        const separate = kind !== "entry-point" && SEPARATE_FILES.get(resolve(resolveDir, path));
        return separate ? { path: `./${separate}${extension}`, external: true } : undefined;
      });
    },
  };
  const plugins = [importSeparateFiles];
  await addScript(name + extension, source, about, { format, plugins, ...options });
}

/** Bundles a source with its imports, and adds the result to `files`. */
async function addScript(name, source, about, options) {
  const { outputFiles } = await build({
    absWorkingDir: HERE,
    entryPoints: [source],
    bundle: true,
    write: false,
    target: "es2022",
    // Lines are short, so that an uncaught error stays readable.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 120,
    banner: { js: `// tictactable: ${about}\n// Built from service/js/${source} by \`make js\`.` },
    ...options,
  });
  const [{ text }] = outputFiles;
  // A page that declares no charset would misread such a character. esbuild escapes those in
  // strings, but not those in regular expressions.
  const [character] = /\P{ASCII}/u.exec(text) ?? [];
  if (character) throw new Error(`${name} holds ${character}. Write it as a \\u escape.`);
  files.set(name, text);
}
