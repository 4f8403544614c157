// A button that goes away when it is tapped would leave the second half of a double tap to
// whatever lay beneath it.

/** Taps closer than this, in milliseconds and in pixels, are one double tap. */
const [maxDelay, maxDistance] = [400, 24];

export function guardAgainstDoubleTaps(root: ShadowRoot): void {
  let byFinger = false;
  let last: { tap: MouseEvent; button: Element | null } | undefined;

  const judge = (tap: MouseEvent) => {
    const repeats =
      last !== undefined &&
      tap.timeStamp - last.tap.timeStamp < maxDelay &&
      Math.hypot(tap.screenX - last.tap.screenX, tap.screenY - last.tap.screenY) < maxDistance;
    if (byFinger && repeats && last?.button?.isConnected === false) {
      tap.stopPropagation();
      tap.preventDefault();
    } else {
      last = { tap, button: (tap.target as Element).closest("button") };
    }
  };
  root.addEventListener("click", (event) => judge(event as MouseEvent), true);
  root.addEventListener("pointerdown", (event) => {
    byFinger = (event as PointerEvent).pointerType === "touch";
  });
}
