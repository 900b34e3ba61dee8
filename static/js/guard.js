// One guard for every control on the site: the second half of a double tap does nothing.
// It is a plain script in the head, so that it also covers a page that the first half led to.

(() => {
  const GUARD_MS = 400;
  const FINGER_PX = 20;
  const SENDING_MS = 10000;
  const STORED = "paperplay-guard";
  const CONTROLS = "a[href], button, summary, label, [type=submit], [type=checkbox], [type=radio]";

  // The oldest browsers that we serve have no media query for this.
  document.documentElement.classList.add("scripted");

  /** When a key last pressed a control, unless something else has been done since. */
  let keyedAt = -Infinity;
  let sending = null;

  /** Lays an unseen shield over whatever is now, or will be in a moment, under the finger. */
  function raise({ area, until }) {
    const shield = document.createElement("div");
    shield.style.cssText = `position: fixed; z-index: 1000; touch-action: manipulation;
      left: ${area.left}px; top: ${area.top}px;
      width: ${area.right - area.left}px; height: ${area.bottom - area.top}px;`;
    shield.addEventListener("mousedown", (event) => event.preventDefault());
    document.documentElement.append(shield);
    setTimeout(() => shield.remove(), until - Date.now());
  }

  /** The control, any others that make the same move, and room for a finger that wobbles. */
  function areaOf(control, x, y) {
    const twins = [...(control.form?.elements ?? [])].filter(
      (other) => control.matches(".spot") && other.value === control.value,
    );
    const boxes = [control, ...twins].map((one) => one.getBoundingClientRect());
    return {
      left: Math.min(x - FINGER_PX, ...boxes.map((box) => box.left)),
      top: Math.min(y - FINGER_PX, ...boxes.map((box) => box.top)),
      right: Math.max(x + FINGER_PX, ...boxes.map((box) => box.right)),
      bottom: Math.max(y + FINGER_PX, ...boxes.map((box) => box.bottom)),
    };
  }

  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function store(guard) {
    try {
      sessionStorage.setItem(STORED, JSON.stringify(guard));
    } catch {
      // Storage is blocked, so the guard ends with this page.
    }
  }

  function onClick(event) {
    const control = event.isTrusted && event.target.closest?.(CONTROLS);
    // Keys, dice, Undo and a puzzle's places are meant to be tapped quickly, and twice.
    if (!control || control.closest("[data-quick]")) return;
    if (event.detail) {
      const area = areaOf(control, event.clientX, event.clientY);
      const guard = { area, until: Date.now() + GUARD_MS };
      keyedAt = -Infinity;
      raise(guard);
      store(guard);
    } else if (control.matches("label, [type=checkbox], [type=radio]")) {
      // A label passes its tap on as a click like a key's, and arrow keys click radio buttons.
    } else if (event.timeStamp - keyedAt < GUARD_MS) {
      stop(event);
    } else {
      keyedAt = event.timeStamp;
    }
  }

  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") keyedAt = -Infinity;
    else if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) stop(event);
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", () => (keyedAt = -Infinity), true);

  // A form that leaves the page is sent once, however slow the answer is.
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || (event.submitter ?? document.activeElement).formTarget) return;
    if (sending?.form === event.target && Date.now() < sending.until) event.preventDefault();
    else sending = { form: event.target, until: Date.now() + SENDING_MS };
  });
  addEventListener("pageshow", () => (sending = null));

  try {
    const guard = JSON.parse(sessionStorage.getItem(STORED));
    if (guard?.until > Date.now()) raise(guard);
  } catch {
    // As above.
  }
})();
