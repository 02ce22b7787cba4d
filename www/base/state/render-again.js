// For components that show something kept outside Preact's own state.

import { useReducer } from "preact/hooks";

/** A function that renders the component again. */
export function useRenderAgain() {
  const [, count] = useReducer((/** @type {number} */ renders) => renders + 1, 0);
  return () => count(undefined);
}
