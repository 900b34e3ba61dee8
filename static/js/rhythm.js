// A finger that is tapping in rhythm taps again before its owner has seen what the last tap did.
// So when an answer changes what is under it, its place is covered until the tapping stops.

const PAUSE_MS = 1500;
const FOLLOW_MS = 600;

/** The control that was last pressed, where it was, and for whom. */
let last = null;
let cover = null;

const isOver = () => document.getElementById("table").classList.contains("over");

/** The seat that a form moves for. Undo is the same for every seat, and has none. */
export const handOf = (form) => form?.dataset.turn?.split("-")[0];

/** The control, if a press on it still means what it meant for this hand. */
export function stillOffered(id, hand) {
  const control = document.getElementById(id);
  return control?.name && !control.disabled && handOf(control.form) === hand ? control : null;
}

function lift() {
  if (!cover) return;
  clearTimeout(cover.timer);
  cover.shield.remove();
  document.documentElement.classList.remove("resting");
  cover = null;
}

function prolong() {
  clearTimeout(cover.timer);
  cover.timer = setTimeout(lift, cover.follows ? FOLLOW_MS : PAUSE_MS);
}

/** Taps on it are passed to a control that has only moved, and are otherwise lost. */
function lay({ id, hand, box }, follows) {
  const shield = document.createElement("div");
  shield.className = "shield";
  for (const side of ["left", "top", "width", "height"]) shield.style[side] = `${box[side]}px`;
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  shield.addEventListener("click", () => {
    prolong();
    if (follows) stillOffered(id, hand)?.click();
  });
  document.documentElement.append(shield);
  cover = { shield, follows };
  prolong();
}

function hasMoved(control, box) {
  const now = control.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return Math.abs(now.left - box.left) > 4 || x > now.right || y < now.top || y > now.bottom;
}

/** Call it once the page shows the answer to a request of its own. */
export function settleRhythm() {
  if (!last) return;
  lift();
  const control = last.isQuick && stillOffered(last.id, last.hand);
  if (control) {
    if (last.byFinger && hasMoved(control, last.box)) lay(last, true);
  } else if (last.isQuick || (isOver() && !last.wasOver)) {
    lay(last, false);
    // The next player can see that the button is not yet theirs.
    const next = document.getElementById(last.id);
    document.documentElement.classList.toggle("resting", Boolean(next?.matches(".button:enabled")));
  }
}

function onClick(event) {
  if (!event.isTrusted || event.target === cover?.shield) return;
  // A key presses whatever has the focus, wherever that has gone.
  if (cover && !cover.follows && !event.detail && !last.byFinger) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return prolong();
  }
  lift();
  const control = event.target.closest("button");
  last = control && {
    id: control.id,
    hand: handOf(control.form),
    box: control.getBoundingClientRect(),
    isQuick: control.matches("[data-quick]"),
    byFinger: Boolean(event.detail),
    wasOver: isOver(),
  };
}

/** Whoever scrolls, or goes to another control, has stopped tapping. */
function forget() {
  lift();
  last = null;
}

addEventListener("click", onClick, true);
addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || forget(), true);
addEventListener("wheel", forget, { passive: true });
addEventListener("pointercancel", forget);
