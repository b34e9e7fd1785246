// Node with a dictionary of the service's own responses: `node rival.mjs http|express FILE`.
// Express is looked for in the folder that NODE_PATH names.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";

const [kind, file] = process.argv.slice(2);
const responses = new Map(
  Object.entries(JSON.parse(readFileSync(file))).map(([path, [headers, body]]) => [
    path,
    { headers: Object.fromEntries(headers), body: Buffer.from(body) },
  ]),
);
const MISSING = { headers: {}, body: Buffer.from("") };

function plain(request, response) {
  const { headers, body } = responses.get(request.url) ?? MISSING;
  response.writeHead(200, headers).end(body);
}

function express() {
  const app = createRequire(import.meta.url)("express")();
  return app.get("/move", (request, response) => {
    const { headers, body } = responses.get(`/move?board=${request.query.board}`) ?? MISSING;
    response.set(headers).send(body);
  });
}

const server = createServer(kind === "express" ? express() : plain);
server.listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${server.address().port}`));
