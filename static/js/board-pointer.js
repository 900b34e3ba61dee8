// Dragging across a board, and showing what a mouse is aimed at.

const STEP_PX = 4;
const EDGE = 0.12;

/** The spot under a point. Its edges do not count, so that a diagonal drag clips no corners. */
function spotAt(x, y) {
  const spot = document.elementFromPoint(x, y)?.closest(".spot[name]");
  if (!spot) return null;
  const box = spot.getBoundingClientRect();
  const across = Math.abs((x - box.left) / box.width - 0.5);
  const down = Math.abs((y - box.top) / box.height - 0.5);
  return Math.max(across, down) < 0.5 - EDGE ? spot : null;
}

/** Calls `press` with each unpicked spot that a drag passes over. */
export function watchDrags(press) {
  let drag = null;
  let justDragged = false;

  function pick(spot) {
    if (drag.seen.has(spot.id)) return;
    drag.seen.add(spot.id);
    if (spot.getAttribute("aria-pressed") !== "true" && !spot.classList.contains("pending")) press(spot);
  }

  document.addEventListener("pointerdown", (event) => {
    const first = event.target.closest(".sweep .spot[name]");
    justDragged = false;
    drag = first && event.isPrimary && event.button === 0
      ? { first, seen: new Set(), x: event.clientX, y: event.clientY }
      : null;
  });

  document.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const steps = Math.ceil(Math.hypot(across, down) / STEP_PX);
    for (let step = 1; step <= steps; step += 1) {
      const spot = spotAt(drag.x + (across * step) / steps, drag.y + (down * step) / steps);
      if (spot && spot !== drag.first) {
        pick(drag.first);
        pick(spot);
      }
    }
    Object.assign(drag, { x: event.clientX, y: event.clientY });
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    document.addEventListener(ending, () => {
      justDragged = Boolean(drag?.seen.size);
      drag = null;
    });
  }

  // A drag that ends where it began is followed by a click, which would let that spot go again.
  document.addEventListener("click", (event) => {
    if (justDragged && event.detail) event.preventDefault();
    justDragged = false;
  });
}

document.addEventListener("pointerover", ({ target, pointerType }) => {
  const aim = pointerType === "mouse" ? target.closest(".spot[name]")?.value : undefined;
  for (const spot of document.querySelectorAll(".spot")) {
    spot.classList.toggle("aimed", spot.value === aim);
  }
});
