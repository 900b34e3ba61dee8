// A pad to draw on. It writes strokes as families/parlour/strokes.py reads them.

import { fetchPage, fieldsOf } from "./swap.js";

const [ACROSS, DOWN, LONGEST] = [240, 180, 9000];
const LEAST_STEP = 2;
const SEND_MS = 500;
const RETRY_MS = 1500;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const written = ([x, y]) => (y * ACROSS + x).toString(36).toUpperCase().padStart(3, "0");
const strokesIn = (text) => text.split(".").filter(Boolean);

function pointsOf(stroke) {
  const places = stroke.slice(1).match(/.../g).map((digits) => parseInt(digits, 36));
  return places.map((place) => [place % ACROSS, Math.floor(place / ACROSS)]);
}

/** Each point pulls a curve that runs between the middles of its neighbouring steps. */
function pathOf(stroke) {
  const points = pointsOf(stroke);
  const bends = points.map(([x, y], at) => {
    const [u, v] = points[at + 1] ?? [x, y];
    return `Q${x} ${y} ${(x + u) / 2} ${(y + v) / 2}`;
  });
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", `M${points[0].join(" ")}${bends.join("")}`);
  path.setAttribute("class", `pen-${stroke[0]}`);
  return path;
}

class Pad {
  constructor(easel) {
    this.box = easel.querySelector("[name=move]");
    this.paper = easel.querySelector("svg");
    this.ink = this.paper.lastElementChild;
    this.strokes = strokesIn(this.box.value);
    this.heard = [...this.strokes];
    this.colour = "0";
    this.paper.firstElementChild.append(...strokesIn(easel.dataset.guide).map(pathOf));
    this.ink.append(...this.strokes.map(pathOf));
    this.paper.addEventListener("pointerdown", (event) => this.begin(event));
    this.paper.addEventListener("pointermove", (event) => event.pointerId === this.pointer && this.extend(event));
    this.paper.addEventListener("lostpointercapture", (event) => event.pointerId === this.pointer && this.end());
    easel.querySelector(".pens").addEventListener("click", ({ target }) => this.press(target));
  }

  get hasInk() {
    const hasInk = this.box.value.length < LONGEST - 5;
    if (!hasInk) this.say("There is no ink left. Undo a line, to make room for another.");
    return hasInk;
  }

  say(words) {
    this.box.form.querySelector(".kept").textContent = words;
  }

  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.paper.getBoundingClientRect();
    const along = (share, most) => Math.max(0, Math.min(most - 1, Math.round(share * most)));
    return [along((clientX - left) / width, ACROSS), along((clientY - top) / height, DOWN)];
  }

  begin(event) {
    // A second finger is a hand resting on the glass.
    if (this.pointer !== undefined || event.button || !this.hasInk) return;
    this.pointer = event.pointerId;
    this.paper.setPointerCapture(event.pointerId);
    this.last = this.pointOf(event);
    this.strokes.push(this.colour + written(this.last));
    this.ink.append(pathOf(this.strokes[this.strokes.length - 1]));
    this.changed();
  }

  extend(event) {
    const point = this.pointOf(event);
    if (Math.hypot(point[0] - this.last[0], point[1] - this.last[1]) < LEAST_STEP || !this.hasInk) return;
    this.last = point;
    const stroke = (this.strokes[this.strokes.length - 1] += written(point));
    this.ink.lastElementChild.replaceWith(pathOf(stroke));
    this.changed();
  }

  end() {
    this.pointer = undefined;
    this.changed();
  }

  press(button) {
    if (button.matches(".undo") && this.pointer === undefined) {
      this.strokes.pop();
      this.ink.lastElementChild?.remove();
      this.say("");
      this.changed();
    } else if (button.matches("[aria-pressed]")) {
      this.colour = button.value;
      for (const one of button.parentElement.querySelectorAll("[aria-pressed]")) one.setAttribute("aria-pressed", one === button);
    }
  }

  changed() {
    this.box.value = this.strokes.join(".");
    if ("asItIsMade" in this.box.form.dataset) this.showTheOthers();
    else if (this.pointer === undefined) this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Sends only what differs from what the site has heard, so sending it twice does no harm. */
  async showTheOthers() {
    if (this.isSending) return;
    this.isSending = true;
    while (this.box.isConnected && this.heard.join(".") !== this.box.value) {
      const strokes = [...this.strokes];
      let kept = 0;
      while (kept < strokes.length && strokes[kept] === this.heard[kept]) kept += 1;
      const body = fieldsOf(this.box.form);
      body.set("move", `${kept}+${strokes.slice(kept).join(".")}`);
      body.delete("seen");
      const answer = await fetchPage(this.box.form.action, { body }).catch(() => null);
      if (!answer) {
        // It may have arrived, so the next one says everything.
        this.heard = ["unknown"];
        this.say("No connection, so the others cannot see this yet.");
        await pause(RETRY_MS);
        continue;
      }
      this.say(answer.response.ok ? "" : answer.page.getElementById("message")?.textContent);
      if (!answer.response.ok) break;
      this.heard = strokes;
      const seen = answer.page.getElementById("board-form").elements.seen.value;
      for (const field of document.querySelectorAll("[name=seen]")) field.value = Math.max(field.value, seen);
      await pause(SEND_MS);
    }
    this.isSending = false;
  }
}

const ready = new WeakSet();

/** Call it after every swap. */
export function settlePads() {
  for (const easel of document.querySelectorAll(".easel")) {
    if (!ready.has(easel)) new Pad(easel);
    ready.add(easel);
  }
}
