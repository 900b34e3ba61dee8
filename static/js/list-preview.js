// A list's preview is made again as soon as the host changes how the list is read.

const FOCUS = "paperplay-list-focus";
const again = document.getElementById("again");

document.getElementById("preview")?.addEventListener("change", ({ target }) => {
  if (!target.matches("select")) return;
  again.form.action = `${location.pathname}#${FOCUS}-${target.id}`;
  again.click();
});

document.getElementById(location.hash.replace(`#${FOCUS}-`, ""))?.focus();
