// The small things beside a board: spoken moves, and the discussion timer.

import "./copying.js";
import { announce } from "./swap.js";

const SPEAK = "paperplay-speak";
const speakBox = document.getElementById("speak");

export function speak(words) {
  if (!speakBox?.checked || !window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

speakBox?.addEventListener("change", () => speak("Moves will be spoken."));
try {
  if (speakBox) speakBox.checked = localStorage.getItem(SPEAK) === "true";
  speakBox?.addEventListener("change", () => localStorage.setItem(SPEAK, speakBox.checked));
} catch {
  // Storage is blocked, so the choice lasts for this page only.
}

let ticking;

/** Counts down from what the page says is left. It only ever prompts. */
export function startTimer() {
  clearInterval(ticking);
  const timer = document.querySelector("[role=timer]");
  if (!timer || "stopped" in timer.dataset) return;
  const allowed = Number(timer.dataset.seconds);
  const end = Date.now() + 1000 * allowed;
  const tick = () => {
    const left = Math.ceil((end - Date.now()) / 1000);
    timer.textContent = left > 0 ? `${left} s ${timer.dataset.running}` : timer.dataset.up;
    timer.classList.toggle("up", left <= 0);
    if (left > 0) return;
    clearInterval(ticking);
    if (allowed > 0) [announce, speak].forEach((tell) => tell(timer.dataset.up));
  };
  ticking = setInterval(tick, 250);
  tick();
}
