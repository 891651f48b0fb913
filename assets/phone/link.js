// The socket to the game, and what the phone remembers.
"use strict";

const SILENCE_MS = 4000; // a socket may die without ever closing
const RETRY_MS = 700;

// A browser may refuse storage. Then things are remembered until the page is closed.
const memory = {
  kept: {},
  get(key, otherwise) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? this.kept[key] ?? otherwise;
    } catch {
      return this.kept[key] ?? otherwise;
    }
  },
  set(key, value) {
    this.kept[key] = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
};

// It is made before the first connection, so that a reload or a second tab can never take a second seat.
function token() {
  if (!/^[0-9a-f]{32}$/.test(memory.get("token", ""))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    memory.set("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return memory.get("token");
}

const link = {
  socket: null,
  timer: 0,
  refused: "", // why the game sent this page away
  onMessage() {},
  onLost() {},

  connect() {
    this.hangUp();
    this.refused = "";
    const socket = (this.socket = new WebSocket(`ws://${location.host}/ROOM_CODE/socket`));
    socket.onopen = () => {
      const languages = [memory.get("language", ""), ...navigator.languages].filter(Boolean).slice(0, 8);
      const { name = "", avatar = null } = memory.get("player", {});
      this.send({ type: "hello", token: token(), languages, name, avatar });
    };
    socket.onmessage = (event) => this.take(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  },

  take(message) {
    if (message.type === "ping") this.send({ type: "pong", number: message.number, now: performance.now() });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
    if (message.type === "goodbye") {
      this.refused = message.reason;
      this.hangUp();
      this.onLost();
    } else if (message.type !== "ping") {
      this.onMessage(message);
    }
  },

  retry() {
    this.hangUp();
    this.onLost();
    this.timer = setTimeout(() => this.connect(), RETRY_MS);
  },

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  },

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  },

  touch(action, event, text = "") {
    this.send({ type: "touch", action, stamp: Math.max(0, event.timeStamp), text });
  },
};

// The phone's clock may have stopped while it slept, and a new connection measures it afresh.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && ["", "replaced"].includes(link.refused)) link.connect();
});
