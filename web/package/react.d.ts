// Lets React's JSX know the element. In a project without React, it has no effect.
import type { TicTacToeProps } from "./element.js";

export * from "./element.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tic-tac-toe": TicTacToeProps;
    }
  }
}
