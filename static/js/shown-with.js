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

/** A link to another game takes these fields' values with it. */
function carry({ target }) {
  for (const link of document.querySelectorAll("a[data-carries]")) {
    if (!link.dataset.carries.split(" ").includes(target.name)) continue;
    const address = new URL(link.href);
    address.searchParams.set(target.name, target.value);
    link.href = address;
  }
}

document.addEventListener("input", carry);
document.addEventListener("change", settle);
addEventListener("pageshow", settle);
settle();
