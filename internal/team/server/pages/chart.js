// @ts-check
// Verdicts over time, as stacked bars.
import { div, h, muted } from "./dom.js";

const verdicts = ["allow", "ask", "deny"];

/** Returns where each bar starts, in local time: the last 24 hours, or else days. @param {number} days */
export function barStarts(days) {
  const hour = 3600e3;
  if (days === 1) return Array.from({ length: 24 }, (_, i) => new Date((Math.floor(Date.now() / hour) - 23 + i) * hour));
  const now = new Date();
  return Array.from({ length: days }, (_, i) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - days + 1 + i));
}

/** @param {{hour: string, verdict: string, count: number}[]} counts @param {number} days */
export function chart(counts, days) {
  const bars = barStarts(days).map((start) => ({ start, counts: verdicts.map(() => 0) }));
  for (const { hour, verdict, count } of counts) {
    const time = new Date(hour);
    (bars.findLast((bar) => bar.start <= time) ?? bars[0]).counts[verdicts.indexOf(verdict)] += count;
  }
  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  /** @param {Date} start */
  const label = (start) => start.toLocaleString(undefined, days === 1 ? { hour: "2-digit", minute: "2-digit" } : { month: "short", day: "numeric" });
  const peak = Math.max(...bars.map((bar) => sum(bar.counts)));
  const columns = bars.map((bar) => h("div", { title: `${label(bar.start)}: ${verdicts.map((verdict, i) => `${bar.counts[i]} ${verdict}`).join(", ")}` },
    ...verdicts.map((verdict, i) => {
      const piece = div(verdict);
      piece.style.height = `${(100 * bar.counts[i]) / peak}%`;
      return bar.counts[i] > 0 && piece;
    })));
  const legend = verdicts.map((verdict, i) =>
    h("span", {}, h("span", { className: `dot ${verdict}` }), h("b", {}, sum(bars.map((bar) => bar.counts[i])).toLocaleString()), ` ${verdict}`));
  return div("card chart",
    div("spread", div("legend", ...legend), muted(`peak ${peak.toLocaleString()} ${days === 1 ? "an hour" : "a day"}`)),
    h("div", { className: "bars", role: "img", ariaLabel: "Verdicts over time" }, ...columns),
    div("spread", ...[0, bars.length >> 1, bars.length - 1].map((i) => muted(label(bars[i].start)))));
}
