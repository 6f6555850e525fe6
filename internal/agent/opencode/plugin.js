// toolgate's plugin for opencode. `toolgate install` writes this file, and `toolgate uninstall` removes it.
// @ts-check
import { spawn } from "node:child_process"

/** @type {{ program: string, timeout: number }} */
const hook = { "program": "toolgate", "timeout": 0 }

/** @typedef {string | Record<string, string | Record<string, string>> | undefined} Permissions */
/** @typedef {{ permission?: Permissions }} Rules */
/** @typedef {Rules & { mcp?: Record<string, unknown>, agent?: Record<string, Rules> }} Config */

/**
 * Runs the hook, and throws unless it lets the call through.
 * @param {object} event
 * @returns {Promise<object | undefined>} the arguments with which the call must run, if they change
 */
async function judge(event) {
  const child = spawn(hook.program, ["hook", "opencode"], { timeout: hook.timeout, killSignal: "SIGKILL" })
  let answer = ""
  let complaint = ""
  child.stdout.setEncoding("utf8").on("data", (text) => (answer += text))
  child.stderr.setEncoding("utf8").on("data", (text) => (complaint += text))
  child.stdin.on("error", () => {}) // the exit status tells
  child.stdin.end(JSON.stringify(event))
  const status = await new Promise((resolve) => child.on("close", resolve).on("error", resolve))
  if (status !== 0) throw new Error(complaint.trim() || `toolgate did not answer (${status}), so this call is blocked`)
  const { decision, reason, args } = JSON.parse(answer)
  if (decision === "rewrite") return args
  if (decision !== undefined) throw new Error(reason)
}

/**
 * Reports whether opencode itself stops a tool's calls, but for those that its rules name. Its last match wins.
 * @param {string} tool
 * @param {Permissions[]} layers
 */
function isChecked(tool, layers) {
  const key = ["write", "apply_patch", "multiedit"].includes(tool) ? "edit" : tool
  let action = "allow"
  for (const layer of layers) {
    for (const [name, rules] of Object.entries(typeof layer === "string" ? { "*": layer } : (layer ?? {}))) {
      const matches = name === key || (name.endsWith("*") && key.startsWith(name.slice(0, -1)))
      if (matches) action = (typeof rules === "string" ? rules : rules["*"]) ?? action
    }
  }
  return action !== "allow"
}

/** @param {{ directory: string }} context */
export const Toolgate = async ({ directory }) => {
  /** @type {Config} */
  let config = {}
  /** @type {Map<string, string | undefined>} */
  const agents = new Map()
  return {
    /** @param {Config} loaded */
    config: async (loaded) => {
      config = loaded
    },
    /** @param {{ sessionID: string, agent: string, message?: { agent?: string } }} input */
    "chat.params": async (input) => {
      // input.agent may be a helper, such as the one that writes titles.
      agents.set(input.sessionID, input.message?.agent ?? input.agent)
    },
    /**
     * @param {{ tool: string, sessionID: string, callID: string }} input
     * @param {{ args: object }} output
     */
    "tool.execute.before": async (input, output) => {
      const agent = agents.get(input.sessionID)
      const servers = Object.keys(config.mcp ?? {}).map((name) => name.replace(/[^\w-]/g, "_"))
      const checked = isChecked(input.tool, [config.permission, config.agent?.[agent ?? ""]?.permission])
      const changed = await judge({ input, output, directory, agent, servers, checked })
      if (changed) Object.assign(output.args, changed) // opencode ignores a new object
    },
  }
}
