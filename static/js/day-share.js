// Share opens the device's own way of sharing. Where it has none, the result is shown and copied.

import "./copying.js";

function showAndCopy() {
  document.getElementById("sharing").open = true;
  document.getElementById("copy-day").click();
}

document.addEventListener("click", async (event) => {
  if (event.target.id !== "share-day" || document.getElementById("sharing").open) return;
  event.preventDefault();
  if (!navigator.share) return showAndCopy();
  try {
    await navigator.share({ text: document.getElementById("share").value });
  } catch (error) {
    if (error.name !== "AbortError") showAndCopy();
  }
});
