// Dragging in a straight line from one spot to another, as along a word.

const EIGHTH = Math.PI / 4;

function centreOf(spot) {
  const { left, top, width, height } = spot.getBoundingClientRect();
  return { spot, x: left + width / 2, y: top + height / 2 };
}

/** The line snaps to the nearest of eight directions, so that a finger need not be exact. */
function endOf({ first, spots, pitch }, x, y) {
  const angle = Math.round(Math.atan2(y - first.y, x - first.x) / EIGHTH) * EIGHTH;
  const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const reach = ((x - first.x) * across + (y - first.y) * down) / (across ** 2 + down ** 2);
  for (let steps = Math.round(reach / pitch); steps > 0; steps -= 1) {
    const [wantedX, wantedY] = [first.x + across * steps * pitch, first.y + down * steps * pitch];
    const found = spots.find((one) => Math.hypot(one.x - wantedX, one.y - wantedY) < pitch / 2);
    if (found) return found;
  }
  return first;
}

function draw({ first, last, pitch, line }) {
  const board = document.getElementById("board");
  const box = board.getBoundingClientRect();
  const thickness = pitch * 0.86;
  Object.assign(line.style, {
    left: `${first.x - box.left - thickness / 2}px`,
    top: `${first.y - box.top - thickness / 2}px`,
    width: `${Math.hypot(last.x - first.x, last.y - first.y) + thickness}px`,
    height: `${thickness}px`,
    transformOrigin: `${thickness / 2}px 50%`,
    transform: `rotate(${Math.atan2(last.y - first.y, last.x - first.x)}rad)`,
  });
  board.append(line);
}

/** Calls `send` with the two ends of each drag. */
export function watchStretches(send) {
  let drag = null;
  let justDragged = false;

  document.addEventListener("pointerdown", (event) => {
    const spot = event.target.closest(".stretch .spot[name]");
    justDragged = false;
    if (!spot || !event.isPrimary || event.button !== 0) return;
    const first = centreOf(spot);
    const line = Object.assign(document.createElement("i"), { className: "foreshadow stretched" });
    const spots = [...document.querySelectorAll(".spot[name]")].map(centreOf);
    drag = { first, last: first, spots, line, pitch: spot.getBoundingClientRect().width };
  });

  document.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    drag.last = endOf(drag, event.clientX, event.clientY);
    if (drag.last === drag.first) drag.line.remove();
    else draw(drag);
  });

  document.addEventListener("pointerup", () => {
    justDragged = Boolean(drag) && drag.last !== drag.first;
    if (justDragged) send(drag.first.spot, drag.last.spot);
    drag = null;
  });

  document.addEventListener("pointercancel", () => {
    drag?.line.remove();
    drag = null;
  });

  document.addEventListener("click", (event) => {
    if (justDragged && event.detail) event.preventDefault();
    justDragged = false;
  });
}
