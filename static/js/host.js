// Live previews on the host's forms: each Markdown text, and each board.

import { whenSettled } from "./swap.js";

const RETRY_MS = 5000;

const form = document.querySelector("#game_form, #sitesettings_form");

/** Returns a function that fills `box` with the server's preview of what `fields` gives. */
function previewer(box, route, fields) {
  let latest = 0;
  const refresh = async () => {
    const mine = ++latest;
    const body = new URLSearchParams(fields());
    body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    try {
      const response = await fetch(`preview/${route}/`, { method: "POST", body });
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      const html = await response.text();
      if (mine === latest) box.innerHTML = html;
    } catch {
      box.textContent = "The preview is not available just now. Your text is untouched.";
      setTimeout(() => mine === latest && refresh(), RETRY_MS);
    }
  };
  return refresh;
}

function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

for (const text of form.querySelectorAll("textarea[data-markdown]")) {
  const editor = element("div", "editor");
  const box = Object.assign(element("section", "guide"), { tabIndex: 0 });
  box.setAttribute("aria-label", `Preview of the ${text.name}`);
  // On a slow line the host may be typing already, and a box that is moved loses the keyboard.
  const isTyping = document.activeElement === text;
  text.replaceWith(editor);
  editor.append(text, box, document.getElementById("writing-help").content.cloneNode(true));
  if (isTyping) text.focus();
  const refresh = previewer(box, "text", () => ({ text: text.value }));
  text.addEventListener("input", whenSettled(refresh, 250));
  refresh();
}

function previewBoard(board) {
  const box = element("div", "board-picture");
  board.append(box);
  const refresh = previewer(box, "board", () =>
    [...new FormData(form)]
      .filter(([name]) => name.startsWith(`${board.id}-`) && !name.endsWith("-seen"))
      .map(([name, value]) => [name.slice(board.id.length + 1), value]),
  );
  board.addEventListener("input", whenSettled(refresh, 200));
  refresh();
}

form.querySelectorAll(".inline-related:not(.empty-form)").forEach(previewBoard);
document.addEventListener("formset:added", (event) => previewBoard(event.target));
