// Loaded before a console program, so that its pauses for effect take no time.
const wait = setTimeout;
globalThis.setTimeout = (action, _delay, ...rest) => wait(action, 0, ...rest);
