// A room's stage: it runs the game's clock, and shrinks each part's type until all of it fits.
import { settleShow } from "./show.js";
import { startTimer } from "./table-extras.js";

const SMALLEST = 0.3;
const SMALLEST_WHEN_WORDY = 0.18;
const STEP = 0.94;
const isWide = matchMedia("(min-width: 52rem)");

function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
}

/** Returns whether it fits. */
function shrink(part, smallest) {
  const scrollers = part.matches("aside") ? [part] : [...part.children];
  for (let share = 1; share >= smallest; share *= STEP) {
    part.style.setProperty("--fit", share);
    if (!isWide.matches || !scrollers.some(overflows)) return true;
  }
  return false;
}

function fit() {
  for (const part of document.querySelectorAll("[data-fits]")) {
    part.classList.remove("wordy");
    if (shrink(part, SMALLEST)) continue;
    // The words take most of the picture's room.
    part.classList.add("wordy");
    shrink(part, SMALLEST_WHEN_WORDY);
  }
}

function settle() {
  startTimer();
  fit();
  settleShow();
}

document.addEventListener("roomshown", settle);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
settle();
