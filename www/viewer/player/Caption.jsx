// The sentence under the picture.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useRenderAgain } from "../../base/state/render-again.js";
import { useWords } from "../../base/state/words.js";
import { colourOf } from "../../base/text/sentence.js";
import { later } from "../../base/ui/later.js";
import { PIECE_COLOURS } from "../../base/ui/palette.js";
import { opening } from "../captions/opening.js";

/** @import { Frame } from "../../core/types.js" */
/** @import { Options } from "../captions/caption.js" */

const useCaptions = later(() => import("../captions/caption.js"));

/** In playback or a drag, a sentence stays at least this long. No step at 4× is shorter. */
const SHORTEST_MS = 60;

/** The frame to put in words. @param {Frame} frame @param {boolean} [playing] */
function useLingering(frame, playing) {
  const renderAgain = useRenderAgain();
  const shown = useRef({ frame, since: 0 });
  const now = performance.now();
  const lingers = playing && now - shown.current.since < SHORTEST_MS;
  if (frame !== shown.current.frame && !lingers) shown.current = { frame, since: now };
  const behind = frame !== shown.current.frame;
  useLayoutEffect(() => {
    if (!behind) return;
    const timer = setTimeout(renderAgain, SHORTEST_MS);
    return () => clearTimeout(timer);
  }, [behind]);
  return shown.current.frame;
}

/** @param {{ parts: import("../../base/text/sentence.js").Part[] }} props */
function Sentence({ parts }) {
  return parts.map(({ text, role, id = 0 }) => {
    if (!role) return text;
    const colour = colourOf({ text, role });
    return (
      <b style={`color:var(--${colour === "pieceInk" ? `piece-ink-${id % PIECE_COLOURS}` : colour})`}>
        {text}
      </b>
    );
  });
}

/**
 * @param {object} props
 * @param {import("../captions/context.js").Run} props.trace
 * @param {Frame} props.frame
 * @param {boolean} [props.playing] A screen reader is told of steps only while paused.
 * @param {boolean} [props.hideAnswer]
 * @param {Options["followed"]} [props.followed]
 * @param {(step: number) => Options["repeats"]} [props.repeatsAt]
 */
export function Caption({ trace, frame, playing, hideAnswer, followed, repeatsAt }) {
  const text = useWords();
  const shown = useLingering(frame, playing);
  const caption = useCaptions(shown.step > 0)?.caption;
  const { what, why } = useMemo(
    () =>
      caption?.(shown, trace, text, { hideAnswer, followed, repeats: repeatsAt?.(shown.step) }) ??
      opening(trace.strategy, text),
    [caption, shown, text, hideAnswer, followed, Boolean(repeatsAt)],
  );
  return (
    <div
      class="caption"
      data-testid="caption"
      data-kind={caption && shown.event?.kind}
      aria-live={playing ? "off" : "polite"}
      aria-atomic="true"
    >
      <p>
        <Sentence parts={what} />
      </p>{" "}
      <p class="muted">
        <Sentence parts={why} />
      </p>
    </div>
  );
}
