// @ts-check
// The searchable record of every device's calls.
import { barStarts, chart } from "./chart.js";
import { api, attempt, badge, button, div, fill, form, h, labelled, muted, select, when } from "./dom.js";

/** @typedef {{member: string, device: string, entry: Record<string, any>}} Recorded */

/** Says what a call was, in a line. @param {Record<string, any>} entry */
function callOf(entry) {
  const args = entry.args ?? {};
  const command = args.command ?? args.cmd;
  const operand = args.file_path ?? args.path ?? args.url ?? args.pattern ?? "";
  return String(command ?? `${entry.tool} ${String(operand).replace(`${entry.workspace}/`, "")}`).slice(0, 300);
}

/** @param {Recorded} record */
function line({ member, device, entry }) {
  const facts = [
    ["Reason", entry.reason], ["Warning", entry.warning], ["Answered by", entry.answered_by], ["Error", entry.error], ["Tool", entry.tool],
    ["Mode", entry.mode], ["Agent", entry.agent], ["Device", device], ["Workspace", entry.workspace], ["Session", entry.session],
  ].filter(([, value]) => value);
  return h("details", {},
    h("summary", { className: "line" }, badge(entry.verdict ?? "deny"), h("code", { className: "clip" }, callOf(entry)),
      div("meta", muted(member, entry.answered_by && `, by ${entry.answered_by}`), when(entry.time))),
    div("stack", h("dl", {}, ...facts.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)])),
      entry.args && h("pre", {}, JSON.stringify(entry.args, null, 2))));
}

/** Fills a list a page at a time. The server searches a stretch of the trail for each request, so a rare word takes several. @param {HTMLElement} list @param {URLSearchParams} query */
async function load(list, query, before = "") {
  const progress = div("line muted", "Searching…");
  list.append(progress);
  let found = 0;
  do {
    const page = await api("GET", `/entries?${query}&before=${before}`);
    progress.before(...page.entries.map(line));
    [found, before] = [found + page.entries.length, page.next];
  } while (before && found < 20 && list.isConnected);
  const more = button("Show more", () => {
    more.remove();
    return load(list, query, before);
  }, "quiet");
  progress.replaceWith(before ? more : list.children.length === 1 ? div("empty muted", "No calls match.") : "");
}

/** @param {HTMLElement} main @param {import("./dom.js").Me} me */
export async function trailPage(main, me) {
  const given = new URLSearchParams(location.search);
  const fields = {
    q: h("input", { id: "search", type: "search", value: given.get("q") ?? "", placeholder: "Command, path, rule, device…", maxLength: 100 }),
    member: h("input", { value: given.get("member") ?? "", placeholder: "anybody", autocapitalize: "off" }),
    verdict: select([["", "any"], ["allow"], ["ask"], ["deny"]], given.get("verdict") ?? ""),
    days: select([["1", "24 hours"], ["7", "7 days"], ["30", "30 days"], ["90", "90 days"], ["all", "all time"]], given.get("days") ?? "7"),
  };
  const [figure, results] = [div(""), div("")];
  const search = async () => {
    const query = new URLSearchParams(Object.entries(fields).map(([name, field]) => [name, field.value.trim()]).filter(([, value]) => value));
    history.replaceState(null, "", `?${query}`);
    const days = Number(fields.days.value) || 90;
    const since = barStarts(days)[0].toISOString();
    if (fields.days.value !== "all") query.set("since", since);
    const list = div("card list entries");
    fill(results, list);
    const [{ counts }] = await Promise.all([api("GET", `/entries/counts?${new URLSearchParams({ member: fields.member.value.trim(), since })}`), load(list, query)]);
    if (list.isConnected) fill(figure, chart(counts, days));
  };
  fields.verdict.onchange = fields.days.onchange = () => attempt(search);
  const filters = form(search, labelled("Search", fields.q), me.role !== "member" && labelled("Member", fields.member),
    labelled("Verdict", fields.verdict), labelled("Period", fields.days), h("button", {}, "Search"));
  filters.classList.add("filters");
  fill(main, h("h1", {}, me.role === "member" ? "Your trail" : "Trail"), figure, filters, results);
  await search();
}
