// A board whose places are too small for a thumb grows round the first touch, until the move is made.

const SMALLEST_PX = 27;
const COMFORTABLE_PX = 46;
/** Clues that stay in view take some of the room. */
const BESIDE_CLUES_PX = 36;

const root = document.documentElement;
const lens = () => document.getElementById("lens");
const isZoomed = () => root.classList.contains("zoomed");

let byTouch = false;
let isAutomatic = false;

function spotSize() {
  const spot = document.querySelector(".spot");
  if (!spot) return Infinity;
  const { width, height } = spot.getBoundingClientRect();
  return Math.min(width, height) * (spot.matches(".diamond") ? Math.SQRT2 : 1);
}

/** The point under the finger stays under it. */
function zoomIn(x, y) {
  const clued = lens().querySelector(".with-margins");
  const zoom = (clued ? BESIDE_CLUES_PX : COMFORTABLE_PX) / spotSize();
  const box = lens().getBoundingClientRect();
  root.style.setProperty("--zoom", zoom);
  root.classList.add("zoomed");
  const [across, down] = x === undefined ? [box.width / 2, box.height / 2] : [x - box.left, y - box.top];
  const [left, top] = clued ? allowanceFor(clued, across, down) : [0, 0];
  lens().scrollTo(across * (zoom - 1) + left, down * (zoom - 1) + top);
}

/** A zoomed board's margins are narrower, and its clues must not cover the place that was touched. */
function allowanceFor(board, across, down) {
  const { marginLeft, marginTop } = getComputedStyle(board);
  const { offsetWidth, offsetHeight } = board.querySelector(".margin.corner > div");
  return [
    parseFloat(marginLeft) - Math.max(0, offsetWidth + BESIDE_CLUES_PX - across),
    parseFloat(marginTop) - Math.max(0, offsetHeight + BESIDE_CLUES_PX - down),
  ];
}

/** Call it after every swap. A board that was zoomed by a touch shows the whole of each new position. */
export function settleLens(isNewPosition) {
  if (!lens() || (isNewPosition && isAutomatic)) root.classList.remove("zoomed");
  if (!isZoomed()) root.classList.toggle("small-spots", spotSize() < SMALLEST_PX);
  document.getElementById("zoom")?.replaceChildren(isZoomed() ? "Zoom out" : "Zoom in");
}

/** For a board that stays zoomed until it is asked not to be. Returns whether this touch zoomed it. */
export function growsUnder(event, smallest) {
  if (event.pointerType !== "touch" || isZoomed() || spotSize() >= smallest) return false;
  isAutomatic = false;
  zoomIn(event.clientX, event.clientY);
  settleLens(false);
  return true;
}

document.addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"));

document.addEventListener("click", (event) => {
  if (event.target.closest("#zoom")) {
    isAutomatic = false;
    if (isZoomed()) root.classList.remove("zoomed");
    else zoomIn();
    return settleLens(false);
  }
  const board = event.target.closest(".spot[name]")?.closest(".board:not(.sweep, .stretch, [data-entered-by])");
  if (!board || !byTouch || !event.detail || isZoomed() || spotSize() >= SMALLEST_PX) return;
  // A press that would be played at once is only a choice of where to look.
  if (board.matches(".instant")) event.preventDefault();
  isAutomatic = true;
  zoomIn(event.clientX, event.clientY);
  settleLens(false);
});

addEventListener("resize", () => settleLens(false));
