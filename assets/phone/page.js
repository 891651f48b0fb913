// Keeps the page in step with the game.
"use strict";

const byId = (id) => document.getElementById(id);
const CHANGED_IN_PLACE = { buttons: ["look", "enabled"], field: ["value"] };
let page = null;
let complaintTimer = 0;

// Replaces only the parts that changed, so that a field keeps its focus and a sheet its place.
function update(section, parts) {
  const old = new Map(Array.from(section.children, (node) => [node.source, node]));
  const nodes = parts.map((part) => {
    const isLook = (key) => CHANGED_IN_PLACE[part.type]?.includes(key);
    const source = game.match + JSON.stringify(part, (key, value) => (isLook(key) ? undefined : value));
    const node = old.get(source) ?? Object.assign(BUILDERS[part.type](part), { source, fresh: true });
    old.delete(source);
    if (part.type === "buttons") restyleButtons(node, part);
    if (part.type === "field") refillField(node, part);
    return node;
  });
  old.forEach((node) => node.remove());
  nodes.forEach((node, at) => section.children[at] === node || section.insertBefore(node, section.children[at]));
  section.hidden = !nodes.length;
}

function showHeader({ name, avatar, can_pause, screen }) {
  const pause = iconControl("pause", "pause", PAPER, (event) => link.touch("pause", event));
  byId("header").replaceChildren(
    image(`avatars/${avatar}`, null, "avatar"),
    make("span", "who", name),
    make("span", "score", screen.score ?? ""),
    ...(can_pause ? [pause] : []),
    iconControl("settings", "gear", PAPER, showSettings),
  );
}

function showTimer(leftMs) {
  const bar = byId("timer");
  bar.getAnimations().forEach((animation) => animation.cancel());
  if (leftMs > 0) bar.animate([{ transform: `scaleX(${Math.min(1, leftMs / 15000)})` }, { transform: "scaleX(0)" }], leftMs);
}

function showPage(next) {
  const before = page;
  page = next;
  game.match = page.match;
  memory.set("player", { name: page.named ? page.name : "", avatar: page.avatar });
  document.body.style.setProperty("--player", page.colour);
  document.body.classList.toggle("aided", memory.get("aid", page.colour_aid));
  if (before?.place !== page.place) byId("backdrop").replaceChildren(image(`places/${page.place}`));
  if (before?.screen.deadline_ns !== page.screen.deadline_ns) showTimer(page.left_ms);
  const header = (shown) => shown && [shown.name, shown.avatar, shown.can_pause, shown.screen.score].join();
  if (header(before) !== header(page)) showHeader(page);
  update(byId("info"), page.screen.info ?? []);
  update(byId("controls"), page.screen.controls ?? []);
  const filled = byId("controls").querySelector(".grid, .row, .column");
  byId("main").className = filled && !byId("info").querySelector(".sheet, .hero") ? "wide" : filled ? "shared" : "";
  byId("away").hidden = true;
  fit();
}

function fit(resized) {
  document.querySelectorAll(".grid").forEach(fitGrid);
  document.querySelectorAll(".cards").forEach(fitCards);
  for (const sheet of document.querySelectorAll(".sheet")) {
    if (sheet.fresh || resized) sheet.scrollTop = sheet.scrollHeight;
    sheet.fresh = false;
  }
}

function showSettings() {
  const choice = (action, label, chosen, act) => control(action, chosen ? "chosen" : "", act, make("span", "label", label));
  const languages = Object.entries(game.languages).map(([code, name]) =>
    choice(`language-${code}`, name, code === document.documentElement.lang, () => {
      memory.set("language", code);
      link.connect();
    }),
  );
  const aid = choice("aid", game.words.aid, document.body.classList.contains("aided"), () => {
    memory.set("aid", document.body.classList.toggle("aided"));
    showSettings();
  });
  const done = choice("done", game.words.done, false, () => (byId("settings").hidden = true));
  done.className = "primary";
  byId("settings").replaceChildren(make("p", "title", game.words.settings), make("div", "choices", ...languages, aid, done));
  byId("settings").hidden = false;
}

function showAway() {
  const words = game.words.retry ? game.words : memory.get("words", {});
  const parts = [make("p", "title", words[link.refused || "reconnecting"] ?? "Three Wits")];
  if (game.art["host/think"]) parts.unshift(make("div", "hero", cell({ art: "host/think" })));
  if (["full", "locked", "replaced"].includes(link.refused)) {
    const label = make("span", "label", link.refused === "replaced" ? words.here : words.retry);
    parts.push(make("div", "choices", control("retry", "primary", () => link.connect(), label)));
  }
  byId("away").replaceChildren(...parts);
  byId("away").hidden = false;
}

function showComplaint(text) {
  Object.assign(byId("complaint"), { textContent: text, hidden: false });
  clearTimeout(complaintTimer);
  complaintTimer = setTimeout(() => (byId("complaint").hidden = true), 3500);
}

link.onLost = showAway;
link.onMessage = (message) => {
  if (message.type === "page") showPage(message);
  if (message.type === "art") game.art[message.name] = message.svg;
  if (message.type === "complaint") showComplaint(message.text);
  if (message.type === "welcome") {
    Object.assign(game, { words: message.words, colours: message.colours, languages: message.languages });
    memory.set("words", message.words);
    document.documentElement.lang = message.language;
    if (page) page.screen.deadline_ns = NaN; // so that the timer starts afresh
    if (!byId("settings").hidden) showSettings();
  }
};

// The style sheet stops zooming, selecting and pulling. Safari needs these as well.
const isField = (event) => event.target instanceof HTMLInputElement;
for (const kind of ["contextmenu", "dblclick", "gesturestart", "selectstart"]) {
  document.addEventListener(kind, (event) => isField(event) || event.preventDefault());
}
document.addEventListener("touchend", (event) => event.target.closest?.("button") && event.preventDefault());
// A touch on a button must not leave a typed name unsent.
document.addEventListener("pointerdown", (event) => event.target.closest?.(".field") || document.querySelector("input")?.blur(), true);
window.addEventListener("resize", fit);
link.connect();
