// ESLint's recommended rules. `make lint` installs it in .venv, and names the files to check.
module.exports = [require("./.venv/eslint/node_modules/@eslint/js").configs.recommended];
