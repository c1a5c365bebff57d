"use strict";
// Each message from the server is the whole state. Its HTML is made and escaped there.

const ANSWER_WITHIN = 4000; // Milliseconds, after which the line is taken for dead.
const ASK_EVERY = 10000;
const GO_AWAY = 4000;

const element = (id) => document.getElementById(id);
const all = (selector) => document.querySelectorAll(selector);

let socket = null;
let timer = null;
let sent = 0;
let unheard = []; // Sent again after a break. The server counts a repeat once.
let room = {};
let picked = [];
let isDraft = false; // The learner has changed something, and not sent it yet.
let unsentFeedback = "";
let ownHtml = null;

function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text; // Or it is read out again.
}

function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/line`);
  socket.onopen = () => unheard.forEach((message) => socket.send(JSON.stringify(message)));
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => (event.code >= GO_AWAY ? giveUp(event.reason) : reconnect());
  after(2 * ANSWER_WITHIN, reconnect);
}

function reconnect() {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  say("line", "Reconnecting… Keep this page open.");
  after(500 + 1500 * Math.random(), connect); // Not the whole room at one instant.
}

function giveUp(reason) {
  clearTimeout(timer);
  say("line", reason);
}

function transmit(message) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  after(ANSWER_WITHIN, reconnect);
}

function send(message) {
  const subject = (each) => each.place ?? Object.keys(each)[0];
  const numbered = { ...message, n: ++sent };
  unheard = [...unheard.filter((each) => subject(each) !== subject(message)), numbered];
  isDraft = false;
  say("said", "Sending…");
  say("refusal", "");
  transmit(numbered);
}

function askForNews() {
  if (!unheard.length) transmit({ n: sent });
}

function receive(state) {
  const me = state.me;
  unheard = unheard.filter((message) => message.n > me.heard);
  if (unheard.length) after(ANSWER_WITHIN, reconnect);
  else after(ASK_EVERY, askForNews);
  say("line", "");
  say("name", me.name ?? "");
  element("join").hidden = me.name !== null;
  if (me.refusal && state.room.place === room.place) startDraft(); // So that it can be mended.
  if (me.name !== null) showStep(state.room);
  if (me.refusal) say("refusal", me.refusal);
  if (!unheard.length) showOwn(me);
}

function showStep(next) {
  if (next.place === room.place && next.html === room.html) return;
  const wasUnsent = isDraft && element("vote");
  if (element("feedback")) unsentFeedback = isDraft ? element("typed").value : "";
  room = next;
  picked = [];
  isDraft = false;
  ownHtml = null;
  element("step").innerHTML = room.html;
  all("pre").forEach((code) => (code.tabIndex = 0)); // So that the keyboard can scroll it.
  say("refusal", wasUnsent ? "Voting closed before your last change was sent." : "");
  if (element("feedback") && unsentFeedback) {
    element("typed").value = unsentFeedback;
    startDraft();
  }
  element("step").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showOwn(me) {
  if (element("own") && ownHtml !== me.html) element("own").innerHTML = ownHtml = me.html;
  if (isDraft) return;
  say("said", me.said ?? "");
  picked = me.picked ?? [];
  if (element("typed")) element("typed").value = me.typed;
  showStatus(me.status);
  showPicks();
}

function showStatus(status) {
  for (const button of all("[data-status]")) {
    button.setAttribute("aria-pressed", button.dataset.status === status);
  }
}

function showPicks() {
  for (const button of all("[data-row]")) {
    const place = picked.indexOf(Number(button.dataset.row)) + 1;
    button.setAttribute("aria-pressed", place > 0);
    button.querySelector(".mark").textContent = !place ? "" : room.kind === "order" ? place : "●";
  }
}

function startDraft() {
  isDraft = true;
  say("said", element("vote") ? "Not sent yet. Press Vote." : "");
}

function pick(row) {
  if (room.kind === "multiple" || room.kind === "order") {
    picked = picked.includes(row) ? picked.filter((each) => each !== row) : [...picked, row];
    startDraft();
  } else {
    picked = [row];
    send({ place: room.place, pick: picked });
  }
  showPicks();
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button.matches(":disabled")) return;
  if (button.dataset.row) pick(Number(button.dataset.row));
  if (button.dataset.status) {
    const status = button.getAttribute("aria-pressed") === "true" ? "" : button.dataset.status;
    send({ place: room.place, status });
    showStatus(status);
  }
});

addEventListener("input", startDraft);

addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.id === "join") send({ name: element("called").value });
  else if (event.target.id === "feedback") send({ feedback: element("typed").value });
  else if (room.kind === "short") send({ place: room.place, typed: element("typed").value });
  else send({ place: room.place, pick: picked });
});

// A phone that wakes may hold a line that died while it slept.
document.addEventListener("visibilitychange", () => document.hidden || askForNews());

connect();
