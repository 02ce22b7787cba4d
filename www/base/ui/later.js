// What the first frame does without, and the second needs: the lens's pictures and the captions.

import { useLayoutEffect } from "preact/hooks";
import { useRenderAgain } from "../state/render-again.js";
import { setState } from "../state/state.js";

/** @type {(() => Promise<void>)[]} */
const loaders = [];
let hasArrived = false;

/** Fetches all of it, and tells whether it came. */
export async function loadLater() {
  const results = await Promise.allSettled(loaders.map((load) => load()));
  hasArrived = results.every(({ status }) => status === "fulfilled");
  return hasArrived;
}

/** Whether all of it is here, so that picture and words never disagree. @param {boolean} isNeeded */
export function useArrival(isNeeded) {
  const renderAgain = useRenderAgain();
  const isMissing = isNeeded && !hasArrived;
  async function fetchNow() {
    if (await loadLater()) renderAgain();
    else setState({ playing: false, message: { kind: "error", words: (text) => text.loadFailed } });
  }
  useLayoutEffect(() => void (isMissing && fetchNow()), [isMissing]);
  return hasArrived;
}

/**
 * Makes a hook that gives a module once it has come.
 * @template Module
 * @param {() => Promise<Module>} importIt
 * @returns {(isNeeded: boolean) => Module | undefined}
 */
export function later(importIt) {
  /** @type {Module | undefined} */
  let module;
  loaders.push(async () => {
    module = await importIt();
  });
  return (isNeeded) => (useArrival(isNeeded) ? module : undefined);
}
