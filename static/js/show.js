// Makes a party game a show: a beat before each reveal, scores that move, a countdown, and sounds.
// The page is already right without it, so it only animates, and never changes a word.

import { play } from "./sounds.js";

const BEAT_MS = 1400;
const MOVE_MS = 600;
const LAST_SECONDS = 5;
const REVEALED = ".stage > :is(.block-stack, table, .block-wide, .block-beside, ul)";
const HIDDEN = { clipPath: "inset(0 100% 0 0)" };
const SHOWN = { clipPath: "inset(0)" };

const switches = { sound: false, still: matchMedia("(prefers-reduced-motion: reduce)").matches };
let before = null;
let countdown = null;

const showing = () => document.querySelector("[data-moment]");

function animate(element, frames, delay, duration = MOVE_MS) {
  if (!switches.still) element.animate(frames, { delay, duration, easing: "ease-out", fill: "backwards" });
}

function sound(name, delay = 0) {
  if (switches.sound) play(name, delay / 1000);
}

function scoresOf(root) {
  const chips = [...root.querySelectorAll("[data-score]")];
  return new Map(chips.map((chip) => [chip.dataset.who, { chip, score: chip.dataset.score, x: chip.offsetLeft, y: chip.offsetTop }]));
}

function moveTheScores(scores, delay) {
  for (const [who, { chip, score, x, y }] of scores) {
    const old = before.scores.get(who);
    if (!old) continue;
    if (old.x !== x || old.y !== y) {
      animate(chip, [{ transform: `translate(${old.x - x}px, ${old.y - y}px)` }, { transform: "none" }], delay);
    }
    const figure = chip.querySelector("strong");
    if (figure && old.score !== score) {
      animate(figure, [{ transform: "scale(0)" }, { transform: "scale(1.7)" }, { transform: "none" }], delay);
    }
  }
}

function raiseThePodium(root) {
  const steps = [...root.querySelectorAll(".podium li")].reverse();
  steps.forEach((step, place) => animate(step, [{ clipPath: "inset(100% 0 0)" }, SHOWN], place * MOVE_MS));
  sound("fanfare", Math.max(0, steps.length - 1) * MOVE_MS);
}

function countDown(root, isNew) {
  const timer = root.querySelector("[role=timer]:not([data-stopped])");
  const left = Number(timer?.dataset.seconds);
  countdown?.bar?.cancel();
  clearInterval(countdown?.ticks);
  if (!left) return void (countdown = null);
  const whole = isNew || !countdown ? left : Math.max(left, countdown.whole);
  const sizes = [`${(100 * left) / whole}% 0.2em`, "0% 0.2em"];
  const bar = switches.still ? null : timer.animate({ backgroundSize: sizes }, 1000 * left);
  const end = Date.now() + 1000 * left;
  const ticks = setInterval(() => {
    const seconds = Math.round((end - Date.now()) / 1000);
    if (seconds <= LAST_SECONDS) sound(seconds > 0 ? "tick" : "time");
    if (seconds <= 0) clearInterval(ticks);
  }, 1000);
  countdown = { whole, bar, ticks };
}

function settleSwitches() {
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.setAttribute("aria-pressed", switches[button.dataset.switch]);
  }
  document.documentElement.classList.toggle("still", switches.still);
}

/** Call it whenever the page has changed. */
export function settleShow() {
  const root = showing();
  if (!root) return;
  settleSwitches();
  const now = { moment: root.dataset.moment, scores: scoresOf(root), answered: root.querySelectorAll(".tick-mark").length };
  const isNew = Boolean(before) && now.moment !== before.moment;
  const beat = isNew && now.moment.startsWith("reveal") && !switches.still ? BEAT_MS : 0;
  if (isNew && now.moment.startsWith("reveal")) {
    root.querySelectorAll(REVEALED).forEach((part, place) => animate(part, [HIDDEN, SHOWN], beat + place * MOVE_MS, 250));
    if (beat) sound("roll");
    sound("reveal", beat);
  } else if (isNew && now.moment.startsWith("end")) raiseThePodium(root);
  else if (isNew) sound("next");
  else if (before && now.answered > before.answered) sound("answered");
  if (before) moveTheScores(now.scores, beat);
  countDown(root, isNew);
  before = now;
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-switch]")?.dataset.switch;
  if (!name) return;
  switches[name] = !switches[name];
  settleSwitches();
  if (name === "sound") sound("next");
});
