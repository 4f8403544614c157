// Runs in a learner's page before page.js. The page's timers run when we say so, so that its
// pauses take no time.
(() => {
  const realTimeout = setTimeout;
  const timers = new Map();
  let skipped = 0;
  let lastTimer = 0;

  function schedule(action, delay, rest, repeats) {
    const wait = Math.max(Number(delay) || 0, 1);
    const run = typeof action === "function" ? () => action(...rest) : new Function(action);
    timers.set(++lastTimer, { run, due: skipped + wait, period: repeats ? Math.max(wait, 50) : 0 });
    return lastTimer;
  }
  window.setTimeout = (action, delay, ...rest) => schedule(action, delay, rest, false);
  window.setInterval = (action, delay, ...rest) => schedule(action, delay, rest, true);
  window.requestAnimationFrame = (action) => schedule(() => action(performance.now()), 100, []);
  for (const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame"]) {
    window[name] = (id) => timers.delete(id);
  }
  for (const clock of [Date, performance]) {
    const read = clock.now.bind(clock);
    clock.now = () => read() + skipped;
  }

  // Yields the action of each timer that is due within so many milliseconds, at its time.
  function* advance(milliseconds) {
    const end = skipped + milliseconds;
    for (let steps = 0; steps < 300; steps++) {
      const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      if (!timer || timer.due > end) break;
      skipped = Math.max(skipped, timer.due);
      timer.due += timer.period;
      if (!timer.period) timers.delete(id);
      yield timer.run;
    }
    skipped = end;
  }

  window.tictactoeClock = {
    advance,
    hasTimers: () => timers.size > 0,
    reallyWait: (milliseconds) => new Promise((resolve) => realTimeout(resolve, milliseconds)),
  };
})();
