// Hides a field while it makes no difference, such as the times tables when the sums are additions.

function settle() {
  for (const field of document.querySelectorAll("[data-shown-with]")) {
    const [name, ...values] = field.dataset.shownWith.split(" ");
    const other = field.form.elements[name];
    if (!other) continue;
    // A field that follows a hidden one is hidden too. They come in that order.
    const box = document.getElementById(`field-${name}`);
    field.closest(".field").hidden = Boolean(box?.hidden) || !values.includes(other.value);
  }
}

document.addEventListener("change", settle);
addEventListener("pageshow", settle);
settle();
