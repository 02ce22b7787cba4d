// What the first frame does without, and the second needs: the lens's pictures and the captions.

import { useLayoutEffect } from "preact/hooks";
import { useRenderAgain } from "../state/render-again.js";
import { setState } from "../state/state.js";

/** @type {(() => Promise<void>)[]} */
const loaders = [];

/** Fetches all of it ahead of its use. A failure is reported where a part is needed. */
export const loadAhead = () => Promise.allSettled(loaders.map((load) => load()));

/**
 * Makes a hook that gives a module once it has come.
 * @template Module
 * @param {() => Promise<Module>} importIt
 */
export function later(importIt) {
  /** @type {Module | undefined} */
  let module;
  async function load() {
    module = await importIt();
  }
  loaders.push(load);
  return function useLater(/** @type {boolean} */ isNeeded) {
    const renderAgain = useRenderAgain();
    const isMissing = isNeeded && !module;
    useLayoutEffect(() => {
      if (!isMissing) return;
      load().then(renderAgain, () =>
        setState({ playing: false, message: { kind: "error", words: (text) => text.loadFailed } }),
      );
    }, [isMissing]);
    return module;
  };
}
