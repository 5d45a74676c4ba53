// Notes what the page sends to its speaker, and lets it through.
globalThis.heard = { effects: 0, music: new Map(), context: null, buzzes: 0 };

const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  heard.context = this.context;
  if (this.loop) heard.music.set(this, Math.round(this.buffer.duration));
  else heard.effects++;
  this.addEventListener("ended", () => heard.music.delete(this));
  start.apply(this, when);
};

navigator.vibrate = () => ++heard.buzzes;
