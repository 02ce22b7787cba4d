// Moving along the timeline by hand: one seek, or the stream of them that a drag makes.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { getState, setState } from "../../base/state/state.js";

/** A click with an unsteady hand makes fewer moves than this. */
const DRAG_MOVES = 4;
/** With no pointer to let go, as under a screen reader, a drag ends when it rests for this long. */
const REST_MS = 250;

/** @param {boolean} scrubbing */
const announce = (scrubbing) => getState().scrubbing !== scrubbing && setState({ scrubbing });

/** @param {{ current: (step: number) => void }} seek */
function createScrub(seek) {
  let moves = 0;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  const timers = {};
  const scrub = {
    /** Whether a pointer is down on the timeline. */
    held: false,
    /** @param {number} step */
    moveTo(step) {
      clearTimeout(timers.seek);
      clearTimeout(timers.rest);
      if (!scrub.held) timers.rest = setTimeout(scrub.end, REST_MS);
      if (++moves === 1) return seek.current(step);
      // A drag's events arrive inside the browser's own frame. Seeking after it keeps both tasks short.
      timers.seek = setTimeout(() => {
        announce(moves >= DRAG_MOVES);
        seek.current(step);
      });
    },
    end() {
      [scrub.held, moves] = [false, 0];
      announce(false);
    },
  };
  return scrub;
}

/** @param {(step: number) => void} seek */
export function useScrub(seek) {
  const latest = useRef(seek);
  latest.current = seek;
  const scrub = useMemo(() => createScrub(latest), []);
  useLayoutEffect(() => scrub.end, []);
  return scrub;
}
