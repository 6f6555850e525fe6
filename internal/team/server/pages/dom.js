// @ts-check
// What the pages share. Text enters a page only as text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (!child ? [] : [typeof child === "string" ? visible(child) : child])));
}

/** Spells out control and invisible characters, with which text could hide or reorder a part of itself. @param {string} text */
function visible(text) {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (c) => (c === "\0" ? "…" : `\\u{${c.codePointAt(0)?.toString(16)}}`));
}

/** @param {string} className @param {...Child} children */
export const div = (className, ...children) => h("div", { className }, ...children);

/** @param {...Child} children */
export const muted = (...children) => h("span", { className: "muted" }, ...children);

/** A verdict or a state, in its colour. @param {string} word */
export const badge = (word) => h("span", { className: `badge ${word}` }, word);

/** @param {string} text @param {HTMLElement} control */
export const labelled = (text, control) => h("label", {}, h("span", {}, text), control);

/** @param {string[][]} options pairs of a value and its label @param {string} value */
export function select(options, value) {
  return h("select", {}, ...options.map(([key, label]) => h("option", { value: key, selected: key === value }, label ?? key)));
}

/** A button that is off while its action runs, and shows why that failed. @param {string} text @param {() => unknown} action */
export function button(text, action, className = "") {
  const element = h("button", { type: "button", className }, text);
  element.onclick = async () => {
    element.disabled = true;
    await attempt(action);
    element.disabled = false;
  };
  return element;
}

/** @param {() => unknown} action @param {...Child} children */
export function form(action, ...children) {
  const element = h("form", { className: "row" }, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    attempt(action);
  };
  return element;
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(messageOf(error));
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  fill(notice, text);
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), 6000);
}

/** @param {string} time as RFC 3339 spells it */
export function when(time) {
  const date = new Date(time);
  const text = date.toLocaleString(undefined, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
  return h("time", { dateTime: time, title: date.toLocaleString(), className: "muted" }, text);
}

export class Refusal extends Error {
  /** @param {number} status @param {string} cause */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** Calls the API. @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function api(method, path, body) {
  const headers = { "Content-Type": "application/json", "X-Toolgate-Page": "1" };
  const response = await fetch("/v1" + path, { method, headers, body: body && JSON.stringify(body) }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Refusal(response.status, answer?.error ?? `The server answered ${response.status}.`);
  return answer;
}

/** @typedef {{id: string, member: string, role: "member" | "approver" | "admin"}} Me */
