// Keeps a pack's timetable and games in step with its form, and shows its download's progress.

import { clearProblem, download } from "./download.js";
import { liveForm } from "./live-form.js";
import { moveTo } from "./remember.js";
import { announce, fieldsOf, submitterOf, swap } from "./swap.js";

const plan = document.getElementById("plan");
const pack = document.getElementById("pack");

const { refresh } = liveForm({
  whatIsOld: "the timetable",
  ask() {
    const fields = fieldsOf(plan);
    fields.delete("csrfmiddlewaretoken");
    return { address: `${plan.action}?${fields}` };
  },
  show(page, address) {
    swap(page, "choice");
    plan.method = page.getElementById("plan").method;
    moveTo(address);
    announce(document.querySelector("#total, #choice h2")?.textContent);
  },
});

plan?.addEventListener("change", () => {
  if (document.getElementById("choice") && plan.checkValidity()) refresh();
});

pack?.addEventListener("input", () => clearProblem(document.getElementById("job")));
pack?.addEventListener("submit", (event) => {
  if (submitterOf(event)?.formTarget) return;
  event.preventDefault();
  download(pack.action, fieldsOf(pack), document.getElementById("job"));
});
