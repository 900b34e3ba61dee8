// A party game's stage: its type shrinks until all of it fits the screen, and its secrets hide again.

const SMALLEST = 0.4;
const SHY_MS = 30000;
const isWide = matchMedia("(min-width: 52rem)");

let lastDrawer = null;
let wasWanted = false;

/** Call it after every swap. */
export function settleStage() {
  // A host's phone is for marking, so there the drawer starts open.
  const drawer = document.getElementById("drawer");
  if (drawer && drawer !== lastDrawer && !isWide.matches) drawer.open = true;
  // With one device and no phones, typing the points is the host's next step.
  const isWanted = Boolean(drawer?.hasAttribute("data-wanted"));
  if (drawer && isWide.matches && isWanted !== wasWanted) drawer.open = isWanted;
  [lastDrawer, wasWanted] = [drawer, isWanted];

  const stage = document.querySelector(".stage");
  if (!stage) return;
  const overflows = () => stage.scrollHeight > stage.clientHeight + 1 || stage.scrollWidth > stage.clientWidth + 1;
  for (let fit = 1; fit >= SMALLEST; fit *= 0.94) {
    document.documentElement.style.setProperty("--fit", fit);
    if (!isWide.matches || !overflows()) return;
  }
}

let hiding;
document.addEventListener(
  "toggle",
  ({ target }) => {
    const shy = document.querySelector(".shy");
    if (target.id === "drawer") settleStage();
    if (target.id === "drawer" && !target.open && shy) shy.open = false;
    if (target !== shy || !shy.open) return;
    shy.scrollIntoView({ block: "nearest" });
    clearTimeout(hiding);
    hiding = setTimeout(() => (shy.open = false), SHY_MS);
  },
  true,
);

addEventListener("resize", settleStage);
document.fonts.ready.then(settleStage);
