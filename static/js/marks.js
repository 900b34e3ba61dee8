// Marks appear as a pen would make them: at once under a finger, and drawn in when they are news.

const MOST_STROKES = 24;
const DRAWN = "#board > svg > path.stroke-pen, #board > svg > path.fill-solid";

const strokesIn = (path) => path.getAttribute("d").split(/(?=M)/);
const nameOf = (path, stroke) => `${path.getAttribute("class")} ${stroke}`;

/** Shows what a press will most likely leave. The server's answer replaces it. */
export function foreshadow(pressed) {
  const twins = [...document.querySelectorAll(".spot[data-shows]")];
  const landing = twins.find((spot) => spot.value === pressed.value);
  if (!landing) return pressed.classList.add("pending");
  if (document.querySelector(".foreshadow")) return;
  const { shows } = landing.dataset;
  const mark = shows === "mark" ? document.querySelector("#my-mark svg").cloneNode(true) : document.createElement("i");
  mark.classList.add("foreshadow", shows);
  for (const path of mark.querySelectorAll(".stroke-pen")) drawIn(path);
  landing.append(mark);
}

export function forgetForeshadows() {
  for (const mark of document.querySelectorAll(".foreshadow")) mark.remove();
  for (const spot of document.querySelectorAll(".spot.pending")) spot.classList.remove("pending");
}

function drawIn(path) {
  path.setAttribute("pathLength", "1");
  path.classList.add("drawn-in");
}

/** Call it before a swap, and what it returns afterwards. */
export function watchForMarks() {
  const wasForeshadowed = document.querySelector(".foreshadow");
  const before = new Set();
  for (const path of document.querySelectorAll(DRAWN)) {
    path.classList.remove("drawn-in");
    for (const stroke of strokesIn(path)) before.add(nameOf(path, stroke));
  }
  return () => {
    if (wasForeshadowed || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const path of document.querySelectorAll(DRAWN)) {
      const strokes = strokesIn(path);
      const fresh = strokes.filter((stroke) => !before.has(nameOf(path, stroke)));
      if (!fresh.length || fresh.length > MOST_STROKES || path.hasAttribute("stroke-dasharray")) continue;
      const news = path.cloneNode();
      news.setAttribute("d", fresh.join(""));
      drawIn(news);
      path.setAttribute("d", strokes.filter((stroke) => !fresh.includes(stroke)).join(""));
      path.after(news);
      // The picture ends as the server drew it.
      news.addEventListener("animationend", () => {
        if (!news.classList.contains("drawn-in")) return;
        path.setAttribute("d", strokes.join(""));
        news.remove();
      });
    }
  };
}
