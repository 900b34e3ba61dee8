// Tells a host when Back or a reload has brought unsaved changes back into a form.

import { forgetter, forgetWhatWasSent } from "./remember.js";

if (document.querySelector(".messagelist .success")) forgetWhatWasSent();

// A row that had been added, such as a new board, needs its boxes before they can be filled.
document.addEventListener("restoring", ({ target: form, detail: names }) => {
  for (const group of form.querySelectorAll(".inline-group")) {
    const prefix = group.id.replace(/-group$/, "");
    const added = new RegExp(`^id_${prefix}-(\\d+)-.*,$`);
    const rows = new Set(names.map((name) => added.exec(name)?.[1]).filter(Boolean));
    const boxes = [...group.querySelectorAll("[name$='-id']:not([name*=__prefix__])")];
    const there = boxes.filter((box) => !box.value).length;
    for (let row = there; row < rows.size; row += 1) group.querySelector(".add-row a")?.click();
  }
});

document.addEventListener("restored", ({ target: form }) => {
  const discard = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button",
    textContent: "Discard them",
  });
  discard.addEventListener("click", () => {
    forgetter(form)();
    location.replace(location.href);
  });
  const notice = Object.assign(document.createElement("p"), { className: "notice", id: "unsaved" });
  notice.append("The changes that you had typed here are back, and are not saved yet. ", discard);
  form.prepend(notice);
});
