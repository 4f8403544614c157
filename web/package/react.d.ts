// Lets React's JSX know the element. In a project without React, it has no effect.
import type { TicTacToeAttributes, TicTacToeElement, TicTacToeEvents } from "./element.js";

export * from "./element.js";

/** React 19 takes `onmove` and its like for listeners. */
type Handlers = {
  [Type in keyof TicTacToeEvents as `on${Type}`]?: (event: TicTacToeEvents[Type]) => void;
};

declare module "react" {
  namespace JSX {
    // These are React's own names, so without it they are unknown.
    // @ts-ignore
    type TicTacToeProps = DetailedHTMLProps<HTMLAttributes<TicTacToeElement>, TicTacToeElement>;
    interface IntrinsicElements {
      "tic-tac-toe": TicTacToeProps & TicTacToeAttributes & Handlers;
    }
  }
}
