import { useRef } from "preact/hooks";

/**
 * A handler for `onClickCapture`. If the first click of a double click brings up a new question, the second
 * must neither answer nor skip it. A button marked `data-repeats` is meant to be pressed quickly.
 * @param {string} ask
 */
export function useClickGuard(ask) {
  const askedAtFirstClick = useRef("");
  return (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2 || /** @type {Element} */ (event.target).closest("[data-repeats]"))
      askedAtFirstClick.current = ask;
    else if (askedAtFirstClick.current !== ask) event.stopPropagation();
  };
}
