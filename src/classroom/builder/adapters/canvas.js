// Runs in a learner's page before page.js, and reads a board that is painted on a canvas.
(() => {
  // A cross has ink in its middle, and a ring has it only further out.
  function inkIn(canvas, left, top, width, height) {
    const context = canvas.getContext("2d");
    if (!context || width < 10 || height < 10) return [];
    const [across, down] = [width, height].map((size) => Math.round(size * 0.76));
    const { data } = context.getImageData(left + width * 0.12, top + height * 0.12, across, down);
    const pixels = new Uint32Array(data.buffer);
    const counts = new Map();
    for (let at = 0; at < pixels.length; at += 3) {
      counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
    }
    const [paper, ink] = [...counts].sort((a, b) => b[1] - a[1]).map((entry) => entry[0]);
    if (ink === undefined) return [];
    const hasInk = (step) =>
      pixels[((down >> 1) + step * (down >> 4)) * across + (across >> 1)] !== paper;
    return [[-1, 0, 1].some(hasInk) ? "shape cross" : "shape ring", `colour ${ink}`];
  }

  window.tictactoeReadCanvas = (canvas) => {
    const size = canvas.width / 3;
    return Array.from({ length: 9 }, (_, at) =>
      inkIn(canvas, (at % 3) * size, Math.floor(at / 3) * size, size, size),
    );
  };
})();
