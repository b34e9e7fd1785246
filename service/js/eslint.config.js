// ESLint's recommended rules, for every JavaScript file in the project that is not listed here.
// `make lint` runs it from the project's root, so the paths start there.

import js from "@eslint/js";
import globals from "globals";

// These modules, like benchmarks/rival.mjs, are older than the linter and are left as they are.
const UNLINTED = {
  engine: `answers boards brackets cuts drawings errors grid index k-in-a-row levels moves
    question reasons replay rules sliding symbols table three-marks turns vanishing`,
  element: "cells choices element input oracle palette record service style view words",
  page: "address analysis controls lesson main panels phrases review routes session setup sharing",
};
const unlintedPaths = Object.entries(UNLINTED).flatMap(([folder, names]) =>
  names.split(/\s+/).map((name) => `service/js/${folder}/${name}.js`),
);

export default [
  { ignores: [".*/", "data/", "service/js/{games,generated}/", "benchmarks/rival.mjs", ...unlintedPaths] },
  js.configs.recommended,
  { files: ["service/js/*/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["service/js/*.js", "{benchmarks,tests}/**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
];
