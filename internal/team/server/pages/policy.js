// @ts-check
// The policy's editor, with its preview and history.
import { api, attempt, badge, button, div, fill, h, labelled, messageOf, muted, notify, when } from "./dom.js";

/** @typedef {{version: number, text: string, repositories: string[], author: string, note: string, created: string}} Version */
/** @typedef {{judged: number, flipped: number, flips: {call: string, before: string, after: string, why: string, count: number}[]}} Preview */

/** @param {Preview} preview */
function flips(preview) {
  return div("stack",
    h("h2", {}, `${preview.flipped.toLocaleString()} of the last ${preview.judged.toLocaleString()} calls would change`),
    preview.flips.length > 0 && div("card list flips", ...preview.flips.map((flip) =>
      div("line", h("span", { className: "change" }, badge(flip.before), " → ", badge(flip.after)), h("code", {}, flip.call),
        div("meta", muted(`${flip.count}×`)), div("muted wide", flip.why)))));
}

/** A text area with its lines numbered, as errors name them. @param {HTMLTextAreaElement} text */
function numbered(text) {
  const numbers = h("pre", { ariaHidden: "true" });
  const count = () => {
    const lines = text.value.split("\n");
    text.rows = Math.max(14, lines.length + 1);
    fill(numbers, lines.map((_, i) => i + 1).join("\n"));
  };
  text.addEventListener("input", count);
  count();
  return div("editor", numbers, text);
}

/** @param {Version} current @param {() => Promise<void>} reload */
function editor(current, reload) {
  const text = h("textarea", { id: "text", value: current.text, spellcheck: false, wrap: "off", autocapitalize: "off", ariaLabel: "Policy" });
  const repositories = h("input", { value: current.repositories.join(" "), placeholder: "any; or github.com/acme/*", autocapitalize: "off" });
  const note = h("input", { id: "note", placeholder: "What changes, and why", maxLength: 120 });
  const [verdict, result] = [h("div", { id: "validity", role: "status" }), h("div", { id: "flips" })];
  const draft = () => ({ text: text.value, repositories: repositories.value.split(/[\s,]+/).filter(Boolean), note: note.value, base: current.version });
  let edits = 0;
  text.oninput = repositories.oninput = () => {
    const edit = ++edits;
    fill(result);
    setTimeout(async () => {
      if (edit !== edits) return;
      const fault = await api("POST", "/policy/check", draft()).then(() => "", messageOf);
      if (edit === edits) fill(verdict, fault ? div("fault", fault.replace(/^policy:(\d+)/, "Line $1")) : div("valid", "Valid, and not yet published."));
    }, 300);
  };
  onbeforeunload = () => (text.value === current.text ? undefined : true);
  const publish = async () => {
    const published = await api("PUT", "/policy", draft());
    await reload();
    notify(`Version ${published.version} is published.`);
  };
  return div("stack", numbered(text), verdict,
    div("row", labelled("Repositories", repositories), labelled("Note", note)),
    div("row", button("Preview", async () => fill(result, flips(await api("POST", "/policy/preview", draft()))), "try"), button("Publish", publish, "primary")),
    result);
}

/** @param {Version} version @param {false | (() => Promise<void>)} reload false if it cannot be brought back */
function versionLine(version, reload) {
  const rollBack = async () => {
    if (!reload || !confirm(`Publish the policy of version ${version.version} again?`)) return;
    await api("POST", "/policy/rollback", { version: version.version });
    await reload();
  };
  return h("details", {},
    h("summary", { className: "line" }, h("b", {}, `v${version.version}`), h("span", {}, version.note || "No note"), div("meta", muted(version.author), when(version.created))),
    div("stack", h("pre", {}, version.text), muted(`Repositories: ${version.repositories.join(", ") || "any"}`),
      reload && div("row", button("Roll back to this", rollBack, "rollback"))));
}

/** @param {HTMLElement} main @param {import("./dom.js").Me} me */
export async function policyPage(main, me) {
  const reload = () => policyPage(main, me);
  /** @type {Version[]} */
  const versions = (await api("GET", "/policy/versions")).versions;
  const [current, admin, history] = [versions[0], me.role === "admin", div("card list")];
  /** @param {Version[]} page */
  const show = (page) => {
    history.append(...page.map((version) => versionLine(version, admin && version !== current && reload)));
    const from = page[page.length - 1].version - 1;
    const older = button("Older versions", () => attempt(async () => {
      show((await api("GET", `/policy/versions?from=${from}`)).versions);
      older.remove();
    }), "quiet");
    if (from > 0) history.append(older);
  };
  show(versions);
  fill(main, div("spread", h("h1", {}, "Policy"), muted(`Version ${current.version} is in force`)),
    admin ? editor(current, reload) : h("pre", {}, current.text), h("h2", {}, "History"), history);
}
