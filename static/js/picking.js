// A small child's puzzle. It sends each tap or drag in turn, and shows what the server makes of it.

import { settleTabStop } from "./board-keys.js";
import { found, lost } from "./connection.js";
import { settleSaying, speak } from "./saying.js";
import { announce, fetchPage, fieldsOf, patience, submitterOf, swap } from "./swap.js";

const PATIENCE_MS = 15000;
const ECHO_MS = 600;
const ECHO_PX = 40;

const form = () => document.getElementById("board-form");
const message = () => document.querySelector("#status > div").textContent.trim().replace(/\s+/g, " ");

const waiting = [];
let isSending = false;
let pressedAt = null;
let justDragged = false;
let lastTap = null;
let isEcho = false;

function settle() {
  settleSaying();
  return settleTabStop();
}

function show({ response, page }) {
  const [said, hadTheFocus] = [message(), document.activeElement.matches(".spot")];
  if (!page || !swap(page, "table")) return location.reload();
  const tabStop = settle();
  const onward = document.querySelector("#requests .primary");
  if (onward) onward.focus();
  else if (hadTheFocus && !document.activeElement.matches(".spot")) tabStop?.focus();
  const isWrong = response.status === 422;
  if (isWrong) document.getElementById("board").classList.add("wobbles");
  if (!isWrong && said === message()) return announce(document.querySelector("#board title").textContent);
  announce(message());
  speak();
}

async function send() {
  if (isSending) return;
  isSending = true;
  try {
    while (waiting.length && "live" in document.getElementById("table").dataset) {
      const body = fieldsOf(form(), { name: "press", value: waiting[0] });
      const answer = await fetchPage(form().action, { body, signal: patience(PATIENCE_MS).signal });
      waiting.shift();
      show(answer);
    }
    found();
  } catch {
    lost("No connection. Your taps are kept, and will count when it is back.", send);
  } finally {
    isSending = false;
  }
}

function press(value) {
  waiting.push(value);
  send();
}

/** The press at a point: the area that it is in, and then each small spot that a fingertip covers. */
function pressAt(x, y) {
  const under = document.elementsFromPoint(x, y);
  const area = under.find((one) => one.matches("[data-for]"));
  const spots = [document.getElementById(area?.dataset.for), ...under.filter((one) => one.matches(".spot"))];
  return [...new Set(spots.filter((spot) => spot?.name).map((spot) => spot.value))].join("|");
}

/** The second half of a double tap, which would land on the next question or on the ending's buttons. */
function echoes({ clientX, clientY, timeStamp, target }) {
  if (!lastTap || timeStamp - lastTap.at > ECHO_MS) return false;
  const isNear = Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < ECHO_PX;
  return isNear && (lastTap.isAnAnswer || !target.closest("#board.live"));
}

document.addEventListener("pointerdown", (event) => {
  justDragged = false;
  isEcho = echoes(event);
  pressedAt = !isEcho && event.target.closest("#board.live") && { x: event.clientX, y: event.clientY };
});

document.addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
  if (!pressedAt) return;
  const [from, to] = [pressAt(pressedAt.x, pressedAt.y), pressAt(clientX, clientY)];
  const isFar = Math.hypot(clientX - pressedAt.x, clientY - pressedAt.y) > 30;
  // One end must be a place and the other a value, or it is only a finger that slipped.
  const joins = isFar && from && to && from.startsWith("key-") !== to.startsWith("key-");
  pressedAt = null;
  justDragged = true;
  lastTap = { x: clientX, y: clientY, at: timeStamp, isAnAnswer: (from || to).includes("=") };
  if (from || to) press(joins ? `${from} ${to}` : from || to);
});

document.addEventListener("click", (event) => {
  if ((isEcho || justDragged) && event.detail) event.preventDefault();
  justDragged = false;
});

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  press(submitterOf(event).value);
});

document.addEventListener("animationend", ({ target }) => target.classList.remove("wobbles"));
addEventListener("pageshow", (event) => event.persisted && location.reload());

settle();
