// The sentence under the picture.

import { PIECE_COLOURS } from "../stage/palette.js";
import { caption } from "../text/caption.js";
import { useWords } from "../text/index.js";

/** @param {{ parts: import("../text/sentence.js").Part[] }} props */
export function Sentence({ parts }) {
  return parts.map(({ text, role, id = 0 }) => {
    if (!role) return text;
    const colour = { hole: "hole", piece: `piece-ink-${id % PIECE_COLOURS}`, miss: "bad", cell: "ink" }[role];
    return <b style={`color:var(--${colour})`}>{text}</b>;
  });
}

/**
 * @param {object} props
 * @param {import("../stage/scene.js").Run} props.trace
 * @param {import("../core/types.js").Frame} props.frame
 * @param {boolean} [props.playing] A screen reader is told of steps only while paused.
 * @param {boolean} [props.hideAnswer]
 */
export function Caption({ trace, frame, playing, hideAnswer }) {
  const { what, why } = caption(frame, trace, useWords(), hideAnswer);
  return (
    <div class="caption" data-testid="caption" aria-live={playing ? "off" : "polite"} aria-atomic="true">
      <p>
        <Sentence parts={what} />
      </p>{" "}
      <p class="muted">
        <Sentence parts={why} />
      </p>
    </div>
  );
}
