// A control with `data-share` hands the link in the field that it names to the device's own way of
// sharing. Where there is none, the link is shown and copied.

import "./copying.js";

function copy(field) {
  const fold = field.closest("details");
  if (fold) fold.open = true;
  document.querySelector(`[data-copy="${field.id}"]`).click();
}

document.addEventListener("click", async (event) => {
  const control = event.target.closest("[data-share]");
  // A fold that is open is left to close.
  if (!control || control.parentElement.open) return;
  event.preventDefault();
  const field = document.getElementById(control.dataset.share);
  if (!navigator.share) return copy(field);
  try {
    await navigator.share({ text: control.dataset.words, url: field.value });
  } catch (error) {
    if (error.name !== "AbortError") copy(field);
  }
});
