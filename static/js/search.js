// A list of games follows its search form.

import { liveForm } from "./live-form.js";
import { announce, fieldsOf, swap, whenSettled } from "./swap.js";

const form = document.getElementById("search");

const { refresh, cancel } = liveForm({
  whatIsOld: "the list",
  ask() {
    const query = new URLSearchParams([...fieldsOf(form)].filter(([, value]) => value)).toString();
    return { address: query ? `${form.action}?${query}` : form.action };
  },
  show(page, address) {
    for (const id of ["search", "results"]) swap(page, id);
    // The results begin just under the box, however far down the page it was used.
    const results = document.getElementById("results");
    if (results.getBoundingClientRect().top < form.offsetHeight) results.scrollIntoView();
    history.replaceState(null, "", address);
    announce(document.getElementById("count").textContent);
  },
});

form.addEventListener("input", cancel);
form.addEventListener("input", whenSettled(refresh, 150));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
