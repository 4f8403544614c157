// Loaded before a console program. Its pauses for effect take no time, and the two packages with
// which learners read a line have stand-ins, since a submission seldom brings its node_modules.
const fs = require("node:fs");
const Module = require("node:module");

const wait = setTimeout;
globalThis.setTimeout = (action, _delay, ...rest) => wait(action, 0, ...rest);

function question(text = "") {
  fs.writeSync(1, text);
  const buffer = Buffer.alloc(4096);
  return buffer.toString("utf8", 0, fs.readSync(0, buffer)).replace(/\n$/, "");
}

const standIns = {
  "prompt-sync": () => question,
  "readline-sync": { question, prompt: () => question("> ") },
};
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  try {
    return load.call(this, name);
  } catch (error) {
    if (name in standIns) return standIns[name];
    throw error;
  }
};
