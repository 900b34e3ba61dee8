// The button that has a small child's puzzle say its words aloud. The choice lasts for the visit.

import { canSpeak, sayAloud } from "./aloud.js";

const ALOUD = "paperplay-aloud";

let speaks = false;
let said = "";

function words() {
  const shown = document.querySelector("#advice:not([hidden]) p") ?? document.querySelector("#status > div");
  return shown.textContent.trim().replace(/\s+/g, " ");
}

export function speak() {
  said = words();
  if (speaks) sayAloud(said);
}

/** After the page has changed. */
export function settleSaying() {
  const button = document.getElementById("say");
  if (!button) return;
  button.hidden = !canSpeak;
  button.setAttribute("aria-pressed", speaks);
}

/** For a page that does not call `speak` itself: says its words whenever they change. */
export function followTheWords() {
  const follow = () => {
    settleSaying();
    if (words() !== said) speak();
  };
  new MutationObserver(follow).observe(document.querySelector("main"), { childList: true, characterData: true, subtree: true });
}

document.addEventListener("click", (event) => {
  if (event.defaultPrevented || !event.target.closest("#say")) return;
  speaks = !speaks;
  settleSaying();
  sayAloud(speaks ? words() : "");
  try {
    sessionStorage.setItem(ALOUD, speaks);
  } catch {
    // Storage is blocked, so the choice lasts for this puzzle.
  }
});

try {
  speaks = sessionStorage.getItem(ALOUD) === "true";
} catch {
  // As above.
}
settleSaying();
speak();
