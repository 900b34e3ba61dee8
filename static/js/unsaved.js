// Tells a host when Back or a reload has brought unsaved changes back into a form.

import { forgetter } from "./remember.js";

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
