// @ts-check
// People, their devices and tokens, and the signing keys.
import { api, attempt, badge, button, div, fill, form, h, labelled, muted, select, when } from "./dom.js";

/** @typedef {{id: string, kind: string, member: string, name: string, created: string, expires?: string, used?: string}} Token */
/** @typedef {{member: string, token: string, url?: string}} Issued */
/** @typedef {(method: string, path: string, body?: object) => Promise<void>} Change */

const roles = [["member"], ["approver"], ["admin"]];

/** @param {Issued} issued */
function secret(issued) {
  const text = issued.url ?? issued.token;
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(text);
    fill(copy, "Copied");
  });
  return div("card secret",
    h("h2", {}, `${issued.url ? "Invitation" : "Token"} for ${issued.member}`),
    muted(issued.url ? "It works once, within a week: in a browser, or with toolgate team join. " : "", "It is not shown again."),
    h("pre", { id: "secret", className: "copyable" }, text), div("row", copy));
}

/** @param {Token} token @param {import("./dom.js").Me} me @param {Change} change */
function tokenLine(token, me, change) {
  const [label, time] = token.kind === "invitation" ? ["expires", token.expires] : token.used ? ["seen", token.used] : ["made", token.created];
  const revoke = () => confirm(`Revoke this ${token.kind} of ${token.member}?`) && change("DELETE", `/tokens/${token.id}`);
  return div("line token", badge(token.kind), h("span", {}, token.name || "not yet used"),
    div("meta", h("span", {}, muted(`${label} `), when(time ?? "")), token.id === me.id ? muted("this browser") : button("Revoke", revoke, "quiet danger")));
}

/** @param {{name: string, role: string}} person @param {Token[]} tokens @param {import("./dom.js").Me} me @param {Change} change */
function personCard({ name, role }, tokens, me, change) {
  const path = `/members/${encodeURIComponent(name)}`;
  const picker = Object.assign(select(roles, role), { ariaLabel: `Role of ${name}` });
  picker.onchange = () => attempt(() => change("PATCH", path, { role: picker.value }));
  /** @param {string} kind @param {string} question */
  const add = (kind, question) => () => {
    const purpose = prompt(question);
    return purpose && change("POST", "/tokens", { kind, member: name, name: purpose });
  };
  const remove = () => confirm(`Remove ${name}, with all their devices?`) && change("DELETE", path);
  return div("card list",
    div("spread head", h("h2", {}, name), name === me.member ? muted(`${role} (you)`) : picker),
    ...tokens.filter((token) => token.member === name).map((token) => tokenLine(token, me, change)),
    div("row foot", muted("New:"),
      button("Invitation", () => change("POST", "/tokens", { kind: "invitation", member: name }), "quiet"),
      button("CI token", add("device", "Which job or agent is the token for?"), "quiet"),
      button("API token", add("api", "Which script is the token for? It acts with this member's role."), "quiet"),
      name !== me.member && button("Remove", remove, "quiet danger")));
}

/** @param {Change} change */
function inviteForm(change) {
  const [name, role] = [h("input", { id: "name", required: true, placeholder: "Handle or email address", autocapitalize: "off" }), select(roles, "member")];
  return div("card", form(() => change("POST", "/members", { name: name.value, role: role.value }),
    labelled("New member", name), labelled("Role", role), h("button", { id: "invite", className: "primary" }, "Invite")));
}

/** @param {{id: string, created: string, retires?: string}[]} keys @param {Change} change */
function keysCard(keys, change) {
  const rotate = () => confirm("Add a new key? The present one stays valid for a week.") && change("POST", "/keys", {});
  return div("card list", div("spread head", h("h2", {}, "Signing keys"), button("Rotate", rotate, "quiet")),
    ...keys.map((key) => div("line token", badge(key.retires ? "retiring" : "current"), h("code", {}, key.id),
      div("meta", h("span", {}, muted(key.retires ? "retires " : "made "), when(key.retires ?? key.created))))));
}

/** @param {HTMLElement} main @param {import("./dom.js").Me} me @param {Issued} [issued] a secret that has just been made */
export async function membersPage(main, me, issued) {
  /** @type {Change} */
  const change = async (method, path, body) => {
    const answer = await api(method, path, body);
    await membersPage(main, me, answer?.token && answer);
  };
  const admin = me.role === "admin";
  const [{ tokens }, { members }, { keys }] = await Promise.all([
    api("GET", "/tokens"), admin ? api("GET", "/members") : { members: [{ name: me.member, role: me.role }] }, admin ? api("GET", "/keys") : { keys: [] },
  ]);
  fill(main, h("h1", {}, admin ? "Members and devices" : "Your devices"), issued && secret(issued), admin && inviteForm(change),
    ...members.map((/** @type {{name: string, role: string}} */ person) => personCard(person, tokens, me, change)), admin && keysCard(keys, change));
  if (issued) scrollTo(0, 0);
}
