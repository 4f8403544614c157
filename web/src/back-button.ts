// The browser's Back closes a sheet, a review or a lesson: while one is open, the history has an
// entry for it.

const isAtSheet = () => history.state?.isSheet === true;

/** A new entry in the history. It takes the place of a sheet's. */
export function goTo(address: string, state: unknown = null): void {
  if (isAtSheet()) history.replaceState(state, "", address);
  else history.pushState(state, "", address);
}

export class BackButton {
  #isOpen = false;
  /** The page itself is going back, which takes a moment. */
  #isLeaving = false;

  constructor(close: () => void) {
    addEventListener("popstate", () => {
      const isByPerson = !this.#isLeaving;
      this.#isLeaving = false;
      if (isByPerson && this.#isOpen) close();
      else this.follow(this.#isOpen);
    });
  }

  follow(isOpen: boolean): void {
    this.#isOpen = isOpen;
    // A frame shares its history with the page round it.
    if (window.top !== window || this.#isLeaving || isOpen === isAtSheet()) return;
    this.#isLeaving = !isOpen;
    if (isOpen) history.pushState({ ...history.state, isSheet: true }, "");
    else history.back();
  }
}
