// Moving along the timeline by hand: one seek, or the stream of them that a drag makes.

import { useMemo, useRef } from "preact/hooks";

/** @import { Player } from "./player.js" */

/** A click with an unsteady hand makes fewer moves than this. */
const DRAG_MOVES = 4;
/** With no pointer to let go, as under a screen reader, a drag ends when it rests for this long. */
const REST_MS = 250;

/** @param {{ current: Player }} player */
function createScrub(player) {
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
      if (++moves === 1) return player.current.seek(step);
      // A drag's events arrive inside the browser's own frame. Seeking after it keeps both tasks short.
      timers.seek = setTimeout(() => {
        player.current.setScrubbing(moves >= DRAG_MOVES);
        player.current.seek(step);
      });
    },
    end() {
      [scrub.held, moves] = [false, 0];
      player.current.setScrubbing(false);
    },
  };
  return scrub;
}

/** @param {Player} player */
export function useScrub(player) {
  const latest = useRef(player);
  latest.current = player;
  return useMemo(() => createScrub(latest), []);
}
