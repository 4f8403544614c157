// The second press of a double tap or a double click never lands on what the first has brought, nor on
// a neighbour of what it has changed.

/** Taps closer than this, in milliseconds and in pixels, are one double tap. A fingertip is that wide. */
const [maxDelay, maxDistance] = [500, 44];

const controls = "button, select, input, label, a";
const controlOf = (target: EventTarget | null) => (target as Element | null)?.closest(controls);

interface FirstPress {
  press: MouseEvent;
  control?: Element | null;
  label?: string | null;
  /** All that could be pressed then. */
  others: Set<Element>;
}

export function guardAgainstDoubleTaps(root: ShadowRoot): void {
  let byFinger = false;
  let first: FirstPress | undefined;

  // A mouse has the person's own double-click time. Not every browser counts a finger's taps.
  const repeats = (press: MouseEvent, { timeStamp, screenX, screenY }: MouseEvent) =>
    byFinger
      ? press.timeStamp - timeStamp < maxDelay &&
        Math.hypot(press.screenX - screenX, press.screenY - screenY) < maxDistance
      : press.detail > 1;

  const isStray = (control: FirstPress["control"], { press, ...before }: FirstPress) => {
    if (!control || control === before.control) return false;
    const there = controlOf(root.elementFromPoint(press.clientX, press.clientY));
    return (
      there !== before.control ||
      there?.getAttribute("aria-label") !== before.label ||
      !before.others.has(control)
    );
  };

  const judge = (event: Event) => {
    const press = event as MouseEvent;
    if (press.detail === 0) return; // It comes from the keyboard.
    const control = controlOf(press.target);
    if (first && repeats(press, first.press) && isStray(control, first)) {
      press.stopPropagation();
      press.preventDefault();
    } else if (press.type === "click") {
      first = {
        press,
        control,
        label: control?.getAttribute("aria-label"),
        others: new Set(root.querySelectorAll(controls)),
      };
    }
  };
  // A list opens, and a field takes focus, before the click.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, judge, true);
  root.addEventListener("pointerdown", (event) => {
    byFinger = (event as PointerEvent).pointerType === "touch";
  });
}
