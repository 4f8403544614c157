// The second press of a double tap or a double click never lands on what the first has brought.

/** Taps closer than this, in milliseconds and in pixels, are one double tap. */
const [maxDelay, maxDistance] = [500, 24];

const controlOf = (target: EventTarget | null) =>
  (target as Element | null)?.closest("button, select, input, label, a");

export function guardAgainstDoubleTaps(root: ShadowRoot): void {
  let byFinger = false;
  let first: { press: MouseEvent; control: unknown } | undefined;

  // A mouse has the person's own double-click time. Not every browser counts a finger's taps.
  const repeats = (press: MouseEvent, { timeStamp, screenX, screenY }: MouseEvent) =>
    byFinger
      ? press.timeStamp - timeStamp < maxDelay &&
        Math.hypot(press.screenX - screenX, press.screenY - screenY) < maxDistance
      : press.detail > 1;

  const judge = (event: Event) => {
    const press = event as MouseEvent;
    if (press.detail === 0) return; // It comes from the keyboard.
    const isStray =
      first &&
      repeats(press, first.press) &&
      controlOf(root.elementFromPoint(first.press.clientX, first.press.clientY)) !== first.control;
    if (isStray) {
      press.stopPropagation();
      press.preventDefault();
    } else if (press.type === "click") {
      first = { press, control: controlOf(press.target) };
    }
  };
  // A list opens, and a field takes focus, before the click.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, judge, true);
  root.addEventListener("pointerdown", (event) => {
    byFinger = (event as PointerEvent).pointerType === "touch";
  });
}
