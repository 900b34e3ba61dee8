// Sends a reaction on the side. The page hears of it as it hears of any news, so a half-made move stays.

import { SLACK_MS } from "./news.js";
import { fieldsOf, patience, submitterOf } from "./swap.js";

const SHOWN_MS = 5000;

let timer;

function refuse(words) {
  const line = document.getElementById("reactions-refusal");
  if (!line) return;
  line.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(() => (line.textContent = ""), SHOWN_MS);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "reactions") return;
  event.preventDefault();
  try {
    const response = await fetch(form.action, {
      method: "POST",
      headers: { "X-Swap": "1" },
      body: fieldsOf(form, submitterOf(event)),
      signal: patience(SLACK_MS).signal,
    });
    if (response.ok) return refuse("");
    const isExplained = response.headers.get("Content-Type")?.startsWith("text/plain");
    refuse(isExplained ? await response.text() : "That was not sent. Reload the page and try again.");
  } catch {
    refuse("No connection, so that was not sent.");
  }
});
