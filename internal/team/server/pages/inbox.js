// @ts-check
// The live list of calls that wait for a person.
import { Refusal, api, badge, button, div, fill, h, muted, when } from "./dom.js";

/**
 * @typedef {object} Request
 * @property {string} id
 * @property {string} state
 * @property {string} member
 * @property {string} device_name
 * @property {string} tool
 * @property {string} created
 * @property {string} expires
 * @property {string} [summary]
 * @property {string} [repository]
 * @property {string} [dir]
 * @property {string} [reason]
 * @property {string} [warning]
 * @property {string} [preview]
 * @property {boolean} [cut]
 * @property {boolean} [second_person]
 * @property {string} [answered_by]
 * @property {{verdict: string, text: string, part?: string}[]} [effects]
 */

/** How far the server's clock is ahead of this one, in milliseconds. */
let skew = 0;

/** @param {string} text a command, or a unified diff */
function preview(text) {
  if (!text.startsWith("--- ")) return h("pre", { className: "preview" }, text);
  /** @type {Record<string, string>} */
  const kinds = { "+": "added", "-": "removed", "@": "muted" };
  const lines = text.trimEnd().split("\n").map((line, i) => div(i < 2 ? "muted" : (kinds[line[0]] ?? ""), line || " "));
  return h("pre", { className: "preview diff" }, ...lines);
}

/** Lists the effects, under the part of the command that has them. @param {Request} request */
function effects(request) {
  const parts = Map.groupBy(request.effects ?? [], (effect) => effect.part);
  return h("ul", { className: "effects" }, ...[...parts].flatMap(([part, own]) => [
    parts.size > 1 && h("li", {}, h("code", { className: "muted" }, part)),
    ...own.map((effect) => h("li", {}, badge(effect.verdict), h("span", {}, effect.text))),
  ]));
}

/** @param {Request} request @param {import("./dom.js").Me} me */
function controls(request, me) {
  if (me.role === "member") return muted("Waiting for an approver.");
  const message = h("input", { placeholder: "If you deny: what to tell the agent", ariaLabel: "Message to the agent", maxLength: 300 });
  /** @param {string} verdict */
  const answer = (verdict) => async () => {
    await api("POST", `/approvals/${request.id}/answer`, { verdict, message: message.value });
    fill(row, muted("Answered."));
  };
  const own = request.second_person && request.member === me.member;
  const row = div("row answer", message, button("Deny", answer("deny"), "danger"),
    own ? muted("A second person must approve.") : button("Approve once", answer("allow"), "primary"));
  return row;
}

/** @param {Request} request @param {import("./dom.js").Me} me */
function card(request, me) {
  const clock = h("span", { className: "clock muted" });
  clock.dataset.expires = request.expires;
  const text = request.preview && preview(request.preview);
  const lines = request.preview?.split("\n").length ?? 0;
  return h("article", { className: "card request" },
    div("spread", h("h2", {}, request.summary?.startsWith(request.tool) ? request.summary : [request.tool, request.summary].filter(Boolean).join(": ")), clock),
    div("muted", h("b", {}, request.member), ` on ${request.device_name}`, request.repository && ` · ${request.repository}`, request.dir && ` · ${request.dir}`),
    request.warning && div("warning", h("b", {}, "Warning: "), request.warning),
    text,
    lines > 15 && muted(`${lines} lines; scroll to see them all.`),
    request.cut && div("warning", "A part of this call is not shown."),
    effects(request),
    h("p", { className: "muted" }, request.reason),
    controls(request, me));
}

/** @param {Request} request */
function settledLine(request) {
  const call = request.preview?.startsWith("--- ") ? `${request.tool} ${request.preview.slice(4).split("\n")[0]}` : request.preview || request.tool;
  return div("line", badge(request.state), h("code", { className: "clip" }, call.slice(0, 200)),
    div("meta", muted(request.member, request.answered_by && `, by ${request.answered_by}`), when(request.created)));
}

function tick() {
  for (const clock of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".clock"))) {
    const left = Math.max(0, Math.round((Date.parse(clock.dataset.expires ?? "") - Date.now() - skew) / 1000));
    fill(clock, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left`);
  }
}

/** Leaves the cards that stay untouched, so that nothing typed is lost. @param {HTMLElement} list @param {Request[]} waiting @param {import("./dom.js").Me} me */
function update(list, waiting, me) {
  const fresh = new Map(waiting.map((request) => [`request-${request.id}`, request]));
  for (const shown of [...list.children]) {
    if (fresh.delete(shown.id)) continue;
    shown.remove();
    // The next card slides under the finger, and must not take a tap that was meant for this one.
    list.classList.add("moving");
    setTimeout(() => list.classList.remove("moving"), 700);
  }
  for (const [id, request] of fresh) list.append(Object.assign(card(request, me), { id }));
  tick();
}

/** @param {HTMLElement} main @param {import("./dom.js").Me} me */
export async function inboxPage(main, me) {
  const [status, list, empty, settled] = [muted(), div("stack"), div(""), div("stack")];
  fill(main, div("spread", h("h1", {}, "Inbox"), status), list, empty, settled);
  setInterval(tick, 1000);
  for (let tag = ""; ; ) {
    try {
      const inbox = await api("GET", `/approvals?wait=25&tag=${tag}`);
      [tag, skew] = [inbox.tag, Date.parse(inbox.now) - Date.now()];
      update(list, inbox.waiting, me);
      const count = inbox.waiting.length;
      document.title = `${count ? `(${count}) ` : ""}Inbox · toolgate`;
      fill(status, h("span", { className: "dot allow" }), "Live");
      fill(empty, !count && div("card empty", h("h2", {}, "Nothing is waiting"), muted("Calls that the policy sends for approval appear here at once.")));
      fill(settled, ...(inbox.settled.length ? [h("h2", {}, "Recent"), div("card list", ...inbox.settled.map(settledLine))] : []));
    } catch (error) {
      if (error instanceof Refusal && error.status === 401) return location.reload();
      tag = "";
      fill(status, h("span", { className: "dot deny" }), "Reconnecting…");
      await new Promise((resume) => setTimeout(resume, 2000));
    }
  }
}
