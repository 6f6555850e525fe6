// @ts-check
// Drives a reference server with the TypeScript SDK, and prints what it saw as one JSON object.
// Usage: client.cjs everything|filesystem COMMAND… | URL
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");
const { InMemoryTaskStore } = require("@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js");
const types = require("@modelcontextprotocol/sdk/types.js");

const [scenario, command, ...args] = process.argv.slice(2);
/** @type {Record<string, unknown>} */
const seen = {};
const taskStore = new InMemoryTaskStore();
const client = new Client({ name: "test", version: "1" }, {
  taskStore,
  capabilities: {
    roots: { listChanged: true }, sampling: {}, elicitation: { form: {}, url: {} },
    tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
  },
});

/** Notes a result or an error. @param {string} name @param {Promise<unknown>} pending */
async function note(name, pending) {
  seen[name] = await pending.catch((error) => ({ error: error.message, code: error.code, data: error.data }));
}

/** @param {string} name @param {Record<string, unknown>} input @param {object} [options] */
const call = (name, input, options) => client.callTool({ name, arguments: input }, undefined, options);

/** Waits for a notification that fits. @param {any} schema @param {(params: any) => boolean} [fits] @returns {Promise<any>} */
const next = (schema, fits = () => true) =>
  new Promise((resolve) => client.setNotificationHandler(schema, (/** @type {any} */ n) => void (fits(n.params) && resolve(n.params))));

/** Answers a request of the server, as a task if it wants one. @param {any} request @param {any} extra @param {any} result */
async function reply(request, extra, result) {
  if (!request.params.task) return result;
  const task = await extra.taskStore.createTask({ ttl: 60000 });
  await extra.taskStore.storeTaskResult(task.taskId, "completed", result);
  return { task };
}

let roots = [{ uri: `file://${process.cwd()}`, name: "first" }];
/** @type {any} */
let answer = { action: "accept", content: { name: "N", interpretation: "programming" } };
/** @type {string[]} */
const questions = [];
client.setRequestHandler(types.ListRootsRequestSchema, () => ({ roots }));
client.setRequestHandler(types.CreateMessageRequestSchema, (request, extra) =>
  reply(request, extra, { role: "assistant", model: "m", content: { type: "text", text: JSON.stringify(request.params.messages) } }));
client.setRequestHandler(types.ElicitRequestSchema, (request, extra) => {
  questions.push(request.params.message);
  return reply(request, extra, request.params.mode === "url" ? { action: "accept" } : answer);
});

/** The arguments for each tool of server-everything. None reaches the network. @type {Record<string, Record<string, unknown>>} */
const inputs = {
  "echo": { message: "héllo \u2028 <&> \ud83d\ude00" },
  "get-annotated-message": { messageType: "error", includeImage: true },
  "get-env": {},
  "get-resource-links": { count: 2 },
  "get-resource-reference": { resourceType: "Text", resourceId: 1 },
  "get-roots-list": {},
  "get-structured-content": { location: "Chicago" },
  "get-sum": { a: 0.1, b: 1e21 },
  "get-tiny-image": {},
  "gzip-file-as-resource": { name: "a.gz", data: "data:text/plain,abc" },
  "trigger-elicitation-request": {},
  "trigger-elicitation-request-async": {},
  "trigger-sampling-request": { prompt: "p" },
  "trigger-sampling-request-async": { prompt: "p" },
  "trigger-url-elicitation": { url: "https://example.com/a", elicitationId: "e" },
};

async function everything() {
  await next(types.LoggingMessageNotificationSchema, (log) => /Roots updated/.test(log.data));
  const { tools } = await client.listTools();
  const apart = ["simulate-research-query", "toggle-simulated-logging", "toggle-subscriber-updates", "trigger-long-running-operation"];
  seen.untried = tools.map((tool) => tool.name).filter((name) => !(name in inputs) && !apart.includes(name));
  seen.server = [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions(), tools];
  const task = note("task", research());
  for (const [name, input] of Object.entries(inputs)) await note(name, call(name, input));
  await note("URL error", call("trigger-url-elicitation", { url: "https://example.com/b", elicitationId: "f", errorPath: true }));
  await note("wrong arguments", call("get-sum", { a: "x" }));
  await note("unknown tool", call("absent", {}));
  await note("ping", client.ping());
  await note("unknown method", client.request({ method: "absent/method" }, types.EmptyResultSchema));
  await Promise.all([task, progress(), resources(), prompts()]);
  await notifications();
  seen.questions = questions.sort();
}

async function research() {
  const stream = client.experimental.tasks.callToolStream({ name: "simulate-research-query", arguments: { topic: "python", ambiguous: true } });
  for await (const message of stream) if (message.type === "result" || message.type === "error") return message;
}

async function progress() {
  /** @type {unknown[]} */
  const steps = [];
  const long = "trigger-long-running-operation";
  await note("long", call(long, { duration: 0.6, steps: 3 }, { onprogress: (/** @type {unknown} */ step) => steps.push(step) }));
  seen.progress = steps.slice(0, 1); // the SDK drops those that arrive together with the result
  const abort = new AbortController();
  await note("cancelled", call(long, { duration: 1, steps: 10 }, { signal: abort.signal, onprogress: () => abort.abort("enough") }));
}

async function resources() {
  const listed = await client.listResources();
  seen.resources = [listed, await client.listResourceTemplates()];
  for (const uri of [...listed.resources.map((r) => r.uri), "demo://resource/dynamic/text/2", "demo://absent"]) {
    await note(uri, client.readResource({ uri }));
  }
  await note("blob", client.readResource({ uri: "demo://resource/dynamic/blob/3" })
    .then(({ contents }) => atob(/** @type {any} */ (contents[0]).blob)));
}

async function prompts() {
  await note("prompts", client.listPrompts());
  await note("simple-prompt", client.getPrompt({ name: "simple-prompt" }));
  await note("args-prompt", client.getPrompt({ name: "args-prompt", arguments: { city: "Oslo" } }));
  await note("resource-prompt", client.getPrompt({ name: "resource-prompt", arguments: { resourceType: "Text", resourceId: "1" } }));
  await note("completion", client.complete({ ref: { type: "ref/prompt", name: "completable-prompt" }, argument: { name: "department", value: "E" } }));
}

async function notifications() {
  const uri = "demo://resource/dynamic/text/1";
  await note("level", client.setLoggingLevel("debug"));
  await note("subscribe", client.subscribeResource({ uri }));
  const updated = next(types.ResourceUpdatedNotificationSchema);
  await note("updates on", call("toggle-subscriber-updates", {}));
  await note("update", updated);
  await note("updates off", call("toggle-subscriber-updates", {}));
  await note("unsubscribe", client.unsubscribeResource({ uri }));

  const logged = next(types.LoggingMessageNotificationSchema, (log) => /level.message/i.test(log.data));
  await note("logging on", call("toggle-simulated-logging", {}));
  await note("log", logged.then(() => "arrived")); // its level is random
  await note("logging off", call("toggle-simulated-logging", {}));

  const synced = next(types.LoggingMessageNotificationSchema, (log) => /Roots updated/.test(log.data));
  roots = [...roots, { uri: "file:///absent", name: "second" }];
  await client.sendRootsListChanged();
  await note("roots changed", synced.then(() => call("get-roots-list", {})));
}

/** Makes each call in $CALLS, which lists [tool, arguments, the answer to a question]. */
async function filesystem() {
  roots = [{ uri: `file://${process.env.ROOT}`, name: "root" }];
  await client.sendRootsListChanged();
  while (!JSON.stringify(await call("list_allowed_directories", {})).includes(`${process.env.ROOT}"`));
  for (const [i, [name, input, choice]] of JSON.parse(process.env.CALLS ?? "[]").entries()) {
    questions.length = 0;
    answer = { action: "accept", content: { answer: choice } };
    const result = /** @type {any} */ (await call(name, input));
    seen[i] = `${questions.length} asked, ${result.isError ? "failed" : "ran"}: ${result.content[0].text}`;
  }
}

async function main() {
  await client.connect(command.startsWith("http")
    ? new StreamableHTTPClientTransport(new URL(command))
    : new StdioClientTransport({ command, args }));
  await (scenario === "everything" ? everything() : filesystem());
  await client.close();
  taskStore.cleanup();
  process.stdout.write(JSON.stringify(seen), () => process.exit(0));
}

main();
