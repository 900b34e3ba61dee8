// Keeps the preview and the address in step with the printer's form.

import { clearProblem, download } from "./download.js";
import { liveForm } from "./live-form.js";
import { carryOver, moveTo } from "./remember.js";
import { announce, fieldsOf, submitterOf, swap, whenSettled } from "./swap.js";

const form = document.getElementById("printer");
const job = () => document.getElementById("job");

const { refresh, cancel } = liveForm({
  whatIsOld: "the preview",
  ask(button) {
    form.setAttribute("aria-busy", "true");
    return { address: form.action, body: fieldsOf(form, button) };
  },
  show(page) {
    if (!swap(page, form.id)) return location.reload();
    if (form.dataset.address) moveTo(form.dataset.address);
    carryOver(form);
    if (document.activeElement.closest("#turning")) {
      form.querySelector(".edits")?.scrollIntoView({ block: "nearest" });
    }
    announce(document.getElementById("outcome").textContent);
  },
});
const refreshSoon = whenSettled(() => refresh(), 150);

form.addEventListener("input", (event) => {
  cancel();
  clearProblem(job());
  if (event.target.name === "copies") form.elements.players.value = "";
  refreshSoon();
});

form.addEventListener("submit", (event) => {
  const button = submitterOf(event);
  if (button?.formTarget || button?.hasAttribute("data-leaves")) return;
  event.preventDefault();
  if (!button?.hasAttribute("formaction")) return refresh(button);
  download(button.formAction, fieldsOf(form), job());
});
