// The caller's list of shouts. It changes by itself, and leaves the rest of the page alone.
import { fetchPage, fieldsOf, swap } from "./swap.js";

const list = () => document.getElementById("claims");
let latest = 0;

async function refresh(body) {
  const mine = ++latest;
  try {
    const { page } = await fetchPage(list().dataset.from, { body });
    if (mine === latest) swap(page, "claims");
  } catch {
    // The match's own script says that the connection is lost.
  }
}

document.addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("data-names-an-owner")) return;
  event.preventDefault();
  refresh(fieldsOf(event.target));
});

// A shout changes the room, and a check changes the match.
document.addEventListener("roomchange", () => refresh());
new MutationObserver(() => refresh()).observe(document.getElementById("table"), {
  attributeFilter: ["data-news"],
});
