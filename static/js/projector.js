// A room's stage: it runs the game's clock, and shrinks each part's type until all of it fits.
import { startTimer } from "./table-extras.js";

const SMALLEST = 0.3;
const STEP = 0.94;
const isWide = matchMedia("(min-width: 52rem)");

function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
}

function fit() {
  for (const part of document.querySelectorAll("[data-fits]")) {
    const scrollers = part.matches("aside") ? [part] : [...part.children];
    for (let share = 1; share >= SMALLEST; share *= STEP) {
      part.style.setProperty("--fit", share);
      if (!isWide.matches || !scrollers.some(overflows)) break;
    }
  }
}

function settle() {
  startTimer();
  fit();
}

document.addEventListener("roomshown", settle);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
settle();
