// Someone who invites a friend is asked their name in the open, since the friend will see it.

const form = document.getElementById("set-up");
const field = form.querySelector(".person .field");
const place = document.getElementById("own-name");
const home = field?.parentElement;
const usualLabel = field?.querySelector("label").textContent;

function follow() {
  const isInviting = form.elements.mode?.value === "invite";
  if (!field || !place || isInviting === place.contains(field)) return;
  field.querySelector("label").textContent = isInviting ? "Your name, for your friend to see" : usualLabel;
  (isInviting ? place : home).prepend(field);
  place.hidden = !isInviting;
}

form.addEventListener("input", follow);
addEventListener("pageshow", follow);
