// Builds the parts of a screen, which game/core/phone_screen.py describes. Text is only ever set as text.
"use strict";

const INK = "#2b2140";
const PAPER = "#fff6e0";
const TYPING_PAUSE_MS = 300;
const game = { art: {}, colours: {}, words: {}, languages: {}, match: "" };

function make(tag, className = "", ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function channels(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function brightness(colour) {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function mix(one, other, amount) {
  const to = channels(other);
  return `rgb(${channels(one).map((from, at) => Math.round(from + (to[at] - from) * amount))})`;
}

// The art marks its body, shade, highlight and details with four stand-in colours.
function artUrl(name, tint) {
  let svg = game.art[name] ?? "";
  if (tint) {
    const dark = brightness(tint) < 70;
    const paints = {
      "#ff00ff": tint,
      "#aa00aa": mix(tint, "#1a1230", 0.22),
      "#ff88ff": mix(tint, "#ffffff", 0.3),
      "#00ffff": dark ? PAPER : INK,
    };
    svg = svg.replace(/#ff00ff|#aa00aa|#ff88ff|#00ffff/g, (mark) => paints[mark]);
  }
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

// The colour aid's pattern, to lay over the tinted parts of a picture. It is dark on a bright colour.
function patternImage(name, colour) {
  const art = game.art[name] ?? "";
  const [opening, width, height] = art.match(/<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>/) ?? ["", 0, 0];
  const tinted = art.replace(/#[0-9a-f]{6}\b/g, (paint) => (/#ff00ff|#aa00aa|#ff88ff/.test(paint) ? "#fff" : "#000"));
  const side = Math.max(width, height) / 5;
  const whole = `width="${width}" height="${height}"`;
  const svg = `${opening}
    <pattern id="tile" patternUnits="userSpaceOnUse" width="${side}" height="${side}" viewBox="0 0 20 20">
      ${game.art[`aid/${colour}_pattern`] ?? ""}</pattern>
    <mask id="tiles"><rect ${whole} fill="url(#tile)"/></mask><mask id="tinted">${tinted}</mask>
    <g mask="url(#tinted)"><rect ${whole} mask="url(#tiles)" fill="${brightness(game.colours[colour]) > 135 ? "#000" : "#fff"}"/></g></svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return Object.assign(make("img", "pattern"), { src, alt: "", draggable: false });
}

function image(name, tint, className = "") {
  return Object.assign(make("img", className), { src: artUrl(name, tint), alt: "", draggable: false });
}

function cell(value, ink = INK) {
  if (typeof value === "string") return make("span", value.length > 2 ? "cell word" : "cell", value);
  if (value.type === "stack") return make("span", "stack", ...value.cells.map((each) => cell(each)));
  if (value.type === "stamp") {
    const stamp = make("span", value.solid === false ? "stamp" : "stamp solid", value.text);
    stamp.style.setProperty("--ink", value.colour);
    return stamp;
  }
  if (value.type === "token") {
    const token = make("span", value.round ? "token round" : "token", image(value.icon.art, PAPER));
    const node = value.marks ? make("span", "marked", cell(value.marks), token) : token;
    node.style.setProperty("--mark", value.colour);
    return node;
  }
  const tint = game.colours[value.colour];
  const node = make("span", "picture", image(value.art, tint ?? ink));
  if (tint) node.append(patternImage(value.art, value.colour), image(`aid/${value.colour}`, null, "aid"));
  return node;
}

// A control acts when the finger lands. A click without a finger comes from a keyboard or a screen reader.
function control(action, className, act, ...children) {
  const node = make("button", className, ...children);
  node.dataset.action = action;
  node.addEventListener("pointerdown", (event) => {
    if (node.disabled || event.button > 0) return;
    act(event);
    node.classList.add("down");
    setTimeout(() => node.classList.remove("down"), 180);
  });
  node.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && act(event));
  return node;
}

function iconControl(action, icon, ink, act) {
  const node = control(action, "icon", act, image(`icons/${icon}`, ink));
  node.setAttribute("aria-label", game.words[action]);
  return node;
}

function buildButtons({ buttons, layout = "bar" }) {
  const nodes = buttons.map(({ action, label = "", cells = [] }) => {
    const node = control(action, "", (event) => link.touch(action, event));
    if (cells.length) {
      const shelf = make("span", "cells", ...cells.map((each) => cell(each)));
      shelf.style.setProperty("--count", cells.length);
      node.append(shelf);
    }
    if (label) node.append(make("span", "label", label));
    return node;
  });
  return make("div", `buttons ${layout}`, ...nodes);
}

// Buttons change their looks in place, since drawing their pictures again would hold up the next touch.
function restyleButtons(node, { buttons }) {
  buttons.forEach(({ enabled = true, look = "plain" }, at) => {
    node.children[at].disabled = !enabled;
    for (const each of ["primary", "chosen", "right", "wrong"]) node.children[at].classList.toggle(each, each === look);
  });
}

// Gives a grid the number of columns that makes its buttons largest.
function fitGrid(grid) {
  const { width, height } = grid.getBoundingClientRect();
  const count = grid.children.length;
  const side = (columns) => Math.min(width / columns, height / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (side(columns) * 1.15 >= side(best)) best = columns;
  const rows = Math.ceil(count / best);
  grid.style.setProperty("--columns", Math.ceil(count / rows));
  grid.style.setProperty("--rows", rows);
}

// Makes a sheet's cards as large as lets them all be seen.
function fitCards(sheet) {
  for (let side = 44; side >= 14; side -= 2) {
    sheet.style.setProperty("--ball", `${side}px`);
    if (sheet.scrollHeight <= sheet.clientHeight) return;
  }
}

// What is stored under `key` for this match and this topic, and a function that stores it.
function scoped(key, topic, otherwise) {
  const scope = `${game.match} ${topic}`;
  const stored = memory.get(key, {});
  return [stored.scope === scope ? stored.value : otherwise, (value) => memory.set(key, { scope, value })];
}

function buildEntry(entry) {
  const { action, label, symbols, length, draft, enabled = true, notes = "", upright = false, shortcut } = entry;
  const [typed, keepTyped] = scoped("draft", draft, []);
  const [marks, keepMarks] = scoped("notes", notes, {});
  const cells = Object.fromEntries(symbols.map((symbol) => [symbol.value, symbol.cell]));
  const slots = make("div", "slots");
  let noting = false;

  function refresh() {
    keepTyped(typed);
    const slot = (at) => make("span", at === typed.length ? "slot next" : "slot", ...filling(at));
    const filling = (at) => (typed[at] in cells ? [cell(cells[typed[at]])] : []);
    slots.replaceChildren(...Array.from({ length }, (_, at) => slot(at)));
    keys.forEach((key, at) => (key.dataset.mark = marks[symbols[at].value] ?? ""));
    send.disabled = !enabled || typed.length < length;
    pencil.classList.toggle("chosen", noting);
    pad.classList.toggle("noting", noting);
  }

  function press(value) {
    if (noting) {
      marks[value] = { struck: "ringed", ringed: "" }[marks[value]] ?? "struck";
      keepMarks(marks);
    } else if (typed.length < length) {
      typed.push(value);
    }
    refresh();
  }

  const keys = symbols.map((each) => control(`key-${each.value}`, "", () => press(each.value), cell(each.cell)));
  const pad = make("div", symbols.length > 12 ? "keys many" : "keys", ...keys);
  pad.style.setProperty("--columns", upright ? 4 : symbols.length > 12 ? 8 : symbols.length > 6 ? 5 : symbols.length);
  const erase = iconControl("erase", "left", INK, () => (typed.pop(), refresh()));
  const pencil = iconControl("notes", "pencil", INK, () => ((noting = !noting), refresh()));
  const send = control(action, "primary", (event) => link.touch(action, event, typed.join("")));
  send.append(make("span", "label", label));
  refresh();
  const bar = make("div", "buttons bar", erase, send);
  if (notes) bar.prepend(pencil);
  if (shortcut) {
    const node = control(shortcut.action, "icon", (event) => link.touch(shortcut.action, event));
    node.append(image(shortcut.cells[0].art, INK));
    node.setAttribute("aria-label", shortcut.label);
    bar.prepend(node);
  }
  return make("div", upright ? "entry upright" : "entry", slots, pad, bar);
}

function buildField({ action, label, length, typing }) {
  const field = Object.assign(make("input"), { maxLength: length, placeholder: label });
  Object.assign(field, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  field.dataset.action = action;
  field.setAttribute("aria-label", label);
  field.addEventListener("focus", () => field.select());
  const send = (as, event) => link.touch(as, event, field.value.toWellFormed?.() ?? field.value);
  let unsent = false;
  let timer = 0;

  function submit(event) {
    unsent = false;
    clearTimeout(timer);
    send(action, event);
    field.blur();
  }

  field.addEventListener("input", (event) => {
    unsent = true;
    clearTimeout(timer);
    if (typing) timer = setTimeout(() => send(typing, event), TYPING_PAUSE_MS);
  });
  field.addEventListener("change", (event) => unsent && submit(event));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit(event));
  const ok = control("ok", "primary", submit, make("span", "label", game.words.ok));
  return make("div", "field", image("icons/pencil", INK), field, ok);
}

// The game's value never replaces what is being typed.
function refillField(node, { value }) {
  const field = node.querySelector("input");
  if (value !== node.value && field !== document.activeElement) field.value = value;
  node.value = value;
}

function buildSecret({ label, cells, text = "" }) {
  const hidden = make("span", "hidden", make("span", "cells", ...cells.map((each) => cell(each))), text);
  const face = make("span", "face", image("icons/eye_closed", PAPER), label);
  const node = control("peek", "secret", () => node.classList.add("open"), face, hidden);
  for (const end of ["pointerup", "pointercancel", "blur"]) {
    node.addEventListener(end, () => node.classList.remove("open"));
  }
  return node;
}

function buildSheet({ rows, layout = "lines" }) {
  const side = (cells) => make("span", "side", ...cells.map((each) => cell(each)));
  const lines = rows.map(({ left, right = [] }) => make("div", "line", side(left), side(right)));
  const node = make("div", `sheet ${layout}`, ...lines);
  node.style.setProperty("--count", Math.max(6, ...rows.map((row) => row.left.length + Math.max(3, row.right?.length ?? 0))));
  return node;
}

const BUILDERS = {
  text: ({ text, style = "body" }) => make("p", style, text),
  hero: ({ picture }) => make("div", "hero", cell(picture, "#ffc857")),
  sheet: buildSheet,
  secret: buildSecret,
  buttons: buildButtons,
  entry: buildEntry,
  field: buildField,
};
