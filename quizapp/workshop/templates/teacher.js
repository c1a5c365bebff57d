"use strict";

const EVERY = 500; // Milliseconds.
const DOUBLE_TAP = 400;
const element = (id) => document.getElementById(id);
const shown = {};
let place = "";
let asked = 0;
let tapped = -Infinity;

async function load(path, method) {
  const number = ++asked;
  try {
    const options = { method, headers: { "X-Quizapp": "1" }, signal: AbortSignal.timeout(4000) };
    const response = await fetch(`${location.pathname}/${path}`, options);
    if (response.status === 404) {
      element("line").textContent = "This page has been dropped. Press p on the presenter.";
      return false;
    }
    const view = await response.json();
    if (number === asked) show(view);
  } catch {
    element("line").textContent = "Reconnecting, unless you have closed the room…";
  }
  return true;
}

function show(view) {
  element("line").textContent = "";
  element("reveal").disabled = !view.can_reveal;
  if (place !== view.place) scrollTo(0, 0);
  place = view.place;
  for (const [id, html] of Object.entries(view.html)) {
    if (shown[id] !== html) element(id).innerHTML = shown[id] = html;
  }
}

async function keepUp() {
  if (await load("view", "GET")) setTimeout(keepUp, EVERY);
}

for (const control of ["back", "reveal", "next"]) {
  element(control).onclick = (event) => {
    if (event.timeStamp - tapped < DOUBLE_TAP) return;
    tapped = event.timeStamp;
    load(`${control}?place=${encodeURIComponent(place)}`, "POST");
  };
}
keepUp();
