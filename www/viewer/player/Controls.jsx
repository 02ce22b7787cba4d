// The timeline and the buttons under it.

import { useMemo } from "preact/hooks";
import { useWords } from "../../base/state/words.js";
import { Icon } from "../../base/ui/Icon.jsx";
import { Timeline } from "./Timeline.jsx";

/** @import { Player } from "./player.js" */

/** @param {{ player: Player }} props */
function Transport({ player: { playing, move, toggle } }) {
  const text = useWords();
  return (
    <div class="transport">
      <button type="button" class="button" aria-label={text.stepBack} onClick={() => move(-1)}>
        <Icon name="back" />
        <span>{text.back}</span>
      </button>
      <button
        id="play"
        type="button"
        class="button primary"
        aria-label={playing ? text.pause : text.play}
        onClick={toggle}
      >
        <Icon name={playing ? "pause" : "play"} />
        {playing ? text.pause : text.play}
      </button>
      <button type="button" class="button" aria-label={text.stepForward} onClick={() => move(1)}>
        <span>{text.forward}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}

/** @param {{ player: Player, marks?: number[], children?: import("preact").ComponentChildren }} props `children` go at the right. */
export function Controls({ player, marks, children }) {
  const { first, last, playing } = player;
  // Of all that a player holds, the buttons depend on these alone, so a step leaves them be.
  const transport = useMemo(() => <Transport player={player} />, [first, last, playing]);
  return (
    <section class="controls" aria-label={useWords().controls}>
      <Timeline player={player} marks={marks} />
      {transport}
      <div class="controls-extra">{children}</div>
    </section>
  );
}
