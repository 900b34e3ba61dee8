// Posts a form for a PDF, shows how far it has got, and saves it.

import { found, lost } from "./connection.js";

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

function save(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function reasonIn(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const reason = page.querySelector("main .problem") ?? page.querySelector("main .leaf p");
  return reason?.textContent.trim() ?? "The PDF could not be made. Try again.";
}

/** The choices have changed, so what was said of the last download no longer holds. */
export function clearProblem(job) {
  if (!job.querySelector("progress").hidden) return;
  Object.assign(job.querySelector("p"), { textContent: "", className: "" });
}

/** `job` holds a progress bar and a paragraph. It does one download at a time. */
export async function download(address, body, job) {
  const bar = job.querySelector("progress");
  const words = job.querySelector("p");
  const say = (text, isProblem) => {
    if (words.textContent !== text) words.textContent = text;
    words.className = isProblem ? "notice problem" : "";
  };
  if (!bar.hidden) return;
  bar.value = 0;
  bar.hidden = false;
  say("Making the PDF…");
  try {
    const headers = { Accept: "application/x-ndjson" };
    const response = await fetch(address, { method: "POST", headers, body });
    found();
    if (!response.ok) {
      say(await reasonIn(response), true);
      return;
    }
    for await (const line of linesOf(response)) {
      if (line.problem) {
        say(line.problem, true);
        return;
      }
      if (line.pdf) {
        save(line.name, line.pdf);
        say("Your PDF is ready. ");
        if (line.link) {
          const link = Object.assign(document.createElement("a"), { href: line.link, target: "_blank", textContent: `open ${line.name}` });
          words.append("If it was not saved, ", link, ".");
        }
        return;
      }
      bar.value = line.percent;
      say(line.ahead ? `Waiting for the printer, with ${line.ahead} ahead of you…` : "Making the PDF…");
    }
    throw new Error("The answer ended early.");
  } catch {
    say("");
    lost("No connection.", () => say("The connection is back. Download the PDF again."));
  } finally {
    bar.hidden = true;
  }
}
