// A pad to draw on. It writes strokes as families/parlour/strokes.py reads them.

import { SharedDrawing, strokesIn } from "./shared-drawing.js";
import { fetchPage, fieldsOf } from "./swap.js";

const [ACROSS, DOWN, LONGEST] = [240, 180, 60000];
/** A stroke is sent whole each time that it grows, so a long line is made of several. */
const LONGEST_STROKE = 600;
const LEAST_STEP = 2;
const SEND_MS = 500;
const KEEP_MS = 120;
const TEAMMATES_MS = 1500;
const RETRY_MS = 1500;
const NOT_TAKEN = "That line could not be added.";

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const written = ([x, y]) => (y * ACROSS + x).toString(36).toUpperCase().padStart(3, "0");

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
    this.form = this.box.form;
    this.isLive = "asItIsMade" in this.form.dataset;
    this.drawing = new SharedDrawing(this.box.value);
    this.seen = Number(this.form.elements.seen.value);
    this.own = [];
    this.paths = new Map();
    this.colour = "0";
    this.paper.firstElementChild.append(...strokesIn(easel.dataset.guide).map(pathOf));
    this.paint();
    this.paper.addEventListener("pointerdown", (event) => this.begin(event));
    this.paper.addEventListener("pointermove", (event) => event.pointerId === this.pointer && this.extend(event));
    this.paper.addEventListener("lostpointercapture", (event) => event.pointerId === this.pointer && this.end());
    easel.querySelector(".pens").addEventListener("click", ({ target }) => this.press(target));
    addEventListener("pagehide", () => this.isLive || !this.drawing.hasChanges || this.keep(true).catch(() => {}));
    if (!this.isLive) this.watchTeammates();
  }

  get hasInk() {
    const hasInk = this.inkUsed < LONGEST - 10;
    if (!hasInk) this.say("There is no ink left. Undo a line, to make room for another.");
    return hasInk;
  }

  say(words) {
    this.form.querySelector(".kept").textContent = words;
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
    this.add(this.colour + written(this.last));
  }

  extend(event) {
    const point = this.pointOf(event);
    if (Math.hypot(point[0] - this.last[0], point[1] - this.last[1]) < LEAST_STEP || !this.hasInk) return;
    const stroke = this.own[this.own.length - 1];
    const start = stroke.length < LONGEST_STROKE ? stroke : stroke[0] + written(this.last);
    if (start === stroke) this.drawing.rubOut(this.own.pop());
    this.last = point;
    this.add(start + written(point));
  }

  add(stroke) {
    this.own.push(stroke);
    this.drawing.add(stroke);
    this.changed();
  }

  end() {
    this.pointer = undefined;
    this.changed();
  }

  press(button) {
    if (button.matches(".undo") && this.pointer === undefined) {
      // A teammate's lines are not for undoing, unless there is no other way to get more ink.
      const mayUndoAny = !("shared" in this.form.dataset) || !this.hasInk;
      const stroke = this.own.pop() ?? (mayUndoAny && this.drawing.strokes.pop());
      if (stroke) this.drawing.rubOut(stroke);
      this.say("");
      this.changed();
    } else if (button.matches("[aria-pressed]")) {
      this.colour = button.value;
      for (const one of button.parentElement.querySelectorAll("[aria-pressed]")) one.setAttribute("aria-pressed", one === button);
    }
  }

  paint() {
    const strokes = new Set(this.drawing.strokes);
    for (const [stroke, path] of this.paths) {
      if (strokes.has(stroke)) continue;
      path.remove();
      this.paths.delete(stroke);
    }
    this.inkUsed = 0;
    for (const stroke of strokes) {
      if (!this.paths.has(stroke)) this.paths.set(stroke, this.ink.appendChild(pathOf(stroke)));
      this.inkUsed += stroke.length + 1;
    }
    this.box.value = this.drawing.change;
  }

  changed() {
    this.paint();
    if (this.isLive || this.pointer === undefined) this.catchUp();
  }

  /** Takes in teammates' strokes from a page's copy of the form, unless it is old news. */
  hear(form) {
    const seen = Number(form?.elements.seen.value);
    if (!this.isLive || !(seen >= this.seen)) return;
    this.seen = seen;
    this.drawing.hear(form.dataset.drawing);
    // Whatever was refused during a pause is sent again.
    this.changed();
  }

  /** With no `seen`, since a change names its drawing and can be made to any version of it. */
  fields(button) {
    const body = fieldsOf(this.form, button);
    body.delete("seen");
    return body;
  }

  /** Both of these resolve to why the site refused the change, if it did. */
  async showTheOthers() {
    const taken = this.drawing.offer();
    const { response, page } = await fetchPage(this.form.action, { body: this.fields() });
    if (!response.ok) return page.getElementById("message")?.textContent || NOT_TAKEN;
    taken();
    this.hear(page.getElementById(this.form.id));
    this.say("");
    return "";
  }

  async keep(keepalive = false) {
    const taken = this.drawing.offer();
    const body = this.fields({ name: "do", value: "keep" });
    body.set("pad", "1");
    const response = await fetch(this.form.action, { method: "POST", headers: { "X-Swap": "1" }, body, keepalive });
    if (response.status >= 500) throw new Error("The server could not answer.");
    const text = await response.text();
    if (!response.ok) return response.status === 422 ? text : NOT_TAKEN;
    taken();
    if (response.status === 200) this.drawing.hear(text);
    this.paint();
    this.say(this.inkUsed ? "This counts if time runs out." : "");
    return "";
  }

  /** It goes on after the pad has been covered, so that the last stroke is not lost. */
  async catchUp(evenIfNone = false) {
    if (this.isSending) return;
    this.isSending = true;
    for (let asks = evenIfNone; asks || this.drawing.hasChanges; asks = false) {
      const refusal = await (this.isLive ? this.showTheOthers() : this.keep()).catch(() => null);
      if (refusal) {
        this.say(refusal);
        break;
      }
      if (refusal === null) {
        this.say(this.isLive ? "No connection, so the others cannot see this yet." : "No connection, so this does not count yet.");
        await pause(RETRY_MS);
      } else {
        await pause(this.isLive ? SEND_MS : KEEP_MS);
      }
    }
    this.isSending = false;
  }

  /** A sealed drawing is in no update, so a team's devices ask for each other's strokes. */
  async watchTeammates() {
    while (this.box.isConnected) {
      await pause(TEAMMATES_MS);
      if (this.box.isConnected && "shared" in this.form.dataset && !document.hidden) await this.catchUp(true);
    }
  }
}

const pads = new WeakMap();

/** Call it after every swap. */
export function settlePads() {
  for (const easel of document.querySelectorAll(".easel")) {
    if (pads.has(easel)) pads.get(easel).hear(easel.closest("form"));
    else pads.set(easel, new Pad(easel));
  }
}
