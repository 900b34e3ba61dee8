// A button with `data-copy` copies the field that it names.

import { announce } from "./swap.js";

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const field = document.getElementById(target.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page on a home network is not a secure context, so it has no clipboard object.
    // A masked box would give its dots, so the link itself is handed over.
    const handOver = (event) => {
      event.clipboardData.setData("text/plain", field.value);
      event.preventDefault();
    };
    document.addEventListener("copy", handOver, { once: true });
    if (!document.execCommand("copy")) return announce("It is selected. Copy it yourself.");
  }
  target.textContent = "Copied";
  announce("Copied.");
  setTimeout(() => (target.textContent = "Copy"), 2000);
});
