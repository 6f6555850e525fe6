// @ts-check
// Signs a person in, and shows the page that the path names.
import { Refusal, api, attempt, button, div, fill, form, h, labelled, muted } from "./dom.js";
import { inboxPage } from "./inbox.js";
import { membersPage } from "./members.js";
import { policyPage } from "./policy.js";
import { trailPage } from "./trail.js";

/** @type {Record<string, (main: HTMLElement, me: import("./dom.js").Me) => Promise<void>>} */
const pages = { "/": inboxPage, "/policy": policyPage, "/trail": trailPage, "/members": membersPage };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Spends an invitation only at a click, so that merely opening the link leaves it for the command line. @param {string} code */
function signInPage(code) {
  const field = h("input", { id: "code", required: true, autocomplete: "off", value: code });
  const signIn = async () => {
    const name = `browser on ${/iPhone|iPad|Android|Mac|Windows|Linux/.exec(navigator.userAgent.replace("Linux; ", ""))?.[0] ?? "a device"}`;
    await api("POST", "/session", { code: field.value.trim().replace(/.*#/, ""), name });
    location.replace(location.pathname === "/join" ? "/" : location.pathname);
  };
  fill(find("main"), div("card narrow",
    h("h1", {}, code ? "You are invited" : "Sign in"),
    h("p", {}, code
      ? "This invitation works once: for this browser, or for one machine."
      : "Paste an invitation. An admin can make one for you, and so can you, under Members, wherever you are signed in."),
    form(signIn, !code && labelled("Invitation", field), h("button", { id: "sign-in", className: "primary" }, code ? "Sign in with this browser" : "Sign in")),
    code && h("p", { className: "muted" }, "Or bind a machine's agents to the team:"),
    code && h("pre", { className: "copyable" }, `toolgate team join '${location.origin}/join#${code}'`)));
}

async function start() {
  if (location.pathname === "/join") return signInPage(/^#(\w+)$/.exec(location.hash)?.[1] ?? "");
  let me;
  try {
    me = await api("GET", "/me");
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return signInPage("");
    throw error;
  }
  const link = find(`nav a[href="${location.pathname}"]`);
  link.ariaCurrent = "page";
  document.title = `${link.textContent} · toolgate`;
  find("nav").hidden = false;
  fill(find("#account"), muted(me.member), button("Sign out", async () => {
    await api("DELETE", "/session");
    location.replace("/");
  }, "quiet"));
  await pages[location.pathname](find("main"), me);
}

addEventListener("hashchange", () => location.reload());
attempt(start);
