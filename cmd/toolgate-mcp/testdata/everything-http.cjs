// @ts-check
// Serves one session of server-everything on a free port of loopback, and prints its URL. Its own HTTP entry listens on every interface.
const { randomUUID } = require("node:crypto");
const http = require("node:http");
const { StreamableHTTPServerTransport } = require("@modelcontextprotocol/sdk/server/streamableHttp.js");

async function main() {
  const { createServer } = await import(`${process.env.NODE_PATH}/@modelcontextprotocol/server-everything/dist/server/index.js`);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await createServer().server.connect(transport);
  const web = http.createServer((request, response) => transport.handleRequest(request, response));
  web.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${/** @type {any} */ (web.address()).port}/mcp`));
}

main();
