// The board is one tab stop. Arrow keys move between its spots, whatever shape it has.

const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let currentId;

const spots = () => [...document.querySelectorAll(".spot")];

function centre(spot) {
  const box = spot.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function neighbour(from, [right, down]) {
  const [x, y] = centre(from);
  let best = { spot: from, distance: Infinity };
  for (const spot of spots()) {
    const [otherX, otherY] = centre(spot);
    const ahead = (otherX - x) * right + (otherY - y) * down;
    const aside = Math.abs((otherX - x) * down + (otherY - y) * right);
    const distance = ahead + 1.5 * aside;
    if (ahead > 1 && distance < best.distance) best = { spot, distance };
  }
  return best.spot;
}

/** Makes one spot the tab stop, and returns it. Call it after every swap. */
export function settleTabStop() {
  const all = spots();
  const current = all.find((spot) => spot.id === currentId) ?? all[0];
  for (const spot of all) spot.tabIndex = spot === current ? 0 : -1;
  return current;
}

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".spot")) return;
  currentId = target.id;
  settleTabStop();
});

document.addEventListener("keydown", (event) => {
  const spot = event.target;
  if (!spot.matches(".spot") || event.altKey || event.metaKey) return;
  const row = spot.closest("[role=row]").querySelectorAll(".spot");
  const ends = { Home: row[0], End: row[row.length - 1] };
  const next = event.key in DIRECTIONS ? neighbour(spot, DIRECTIONS[event.key]) : ends[event.key];
  if (next) event.preventDefault();
  next?.focus();
});
