// The review: a graph of who was ahead, and the mistakes.
/** @import { Now, Review } from "./types.js" */
import { button, byId, fill, html, svg } from "./dom.js";
import { send } from "./link.js";

const [WIDTH, HEIGHT] = [320, 140];

/**
 * @param {Review} review
 * @param {Now} now
 */
function graph({ points, remarks, scale }, { played, seats, away }) {
  const step = WIDTH / Math.max(1, points.length - 1);
  const y = (/** @type {number} */ i) => (HEIGHT / 2) * (1 - (0.9 * (points[i]?.lead ?? 0)) / scale);
  const curve = points.map((_, i) => `${i * step},${y(i)}`).join(" ");
  // Each half is a window on the same area, in the colour of whoever leads there.
  const half = (/** @type {number} */ i) =>
    svg(
      "svg",
      {
        y: (i * HEIGHT) / 2,
        height: HEIGHT / 2,
        viewBox: `0 ${(i * HEIGHT) / 2} ${WIDTH} ${HEIGHT / 2}`,
        "data-seat": i && seats.length !== 2 ? undefined : seats[i].name,
      },
      svg("polygon", { points: `0,${HEIGHT / 2} ${curve} ${WIDTH},${HEIGHT / 2}` }),
      svg(
        "text",
        { x: 6, y: i ? HEIGHT - 7 : 15 },
        i && seats.length !== 2 ? `${seats[0].title} behind` : `${seats[i].title} ahead`,
      ),
    );
  /** @param {MouseEvent} event */
  const visit = (event) => {
    const { left, width } = figure.getBoundingClientRect();
    send({ kind: "visit", at: Math.round(((event.clientX - left) / width) * (points.length - 1)) });
  };
  const figure = svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "The lead, move by move",
      click: visit,
    },
    half(0),
    half(1),
    svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    away?.line === 0 && svg("path", { class: "cursor", d: `M${played * step} 0V${HEIGHT}` }),
    svg("polyline", { points: curve }),
    ...remarks.map(({ index }) => svg("circle", { cx: index * step, cy: y(index), r: 3.5 })),
  );
  return figure;
}

/** @param {Now} now */
export function showReview(now) {
  const { review, work } = now;
  if (!review) {
    const progress = html("progress", { value: work?.share, "aria-label": "Reviewing" });
    const start = button("Review the game", () => send({ kind: "review" }), { class: "primary" });
    fill(
      byId("review"),
      html("p", {}, "A review draws who was ahead, and marks the mistakes."),
      work?.kind === "review" ? progress : start,
    );
    return;
  }
  const rows = review.remarks.map(({ index, number, side, move, mark, better, sure }) =>
    html(
      "li",
      { "data-seat": side },
      button(`${number}. ${move}`, () => send({ kind: "visit", at: index - 1 }), { "data-key": `see ${index}` }),
      html("span", {}, mark, html("small", {}, better)),
      sure && button("Retry", () => send({ kind: "retry", index }), { "data-key": `retry ${index}` }),
    ),
  );
  fill(
    byId("review"),
    graph(review, now),
    rows[0] ? html("ol", {}, ...rows) : html("p", {}, "The review found no mistake."),
  );
}
