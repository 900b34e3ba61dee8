// A presenter's clicker, or the arrow keys, turn a quiz's slides.

const LINKS = { ArrowRight: "onward", PageDown: "onward", " ": "onward", ArrowLeft: "back", PageUp: "back" };

document.addEventListener("keydown", (event) => {
  const link = document.getElementById(LINKS[event.key]);
  if (!link || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  location.assign(link.href);
});
