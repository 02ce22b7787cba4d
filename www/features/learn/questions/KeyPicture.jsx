// Canonical keys: four forms to choose the least from, and bins to look a hole up in.

import { useText } from "../../../base/state/words.js";
import { at, firstDifference, listed, same } from "../cells.js";
import { Glyph } from "../draw/marks.jsx";
import { texts } from "../text/questions.js";
import { Choice } from "./Choice.jsx";
import { isRight } from "./verdict.js";

/** @import { BinQuestion, LeastQuestion, Shown } from "./types.js" */

/** @param {Shown<LeastQuestion>} props */
export function LeastPicture({ question, answer, onAnswer }) {
  const t = useText(texts);
  const { forms, piece = "hole", right } = question;
  const solved = isRight(question, answer);
  const parting = answer === undefined || solved ? -1 : firstDifference(forms[answer], forms[right]);
  return (
    <div class="learn-cards">
      {forms.map((form, turns) => (
        <Choice
          key={t.turns(turns)}
          chosen={turns === answer}
          right={solved}
          onClick={() => onAnswer?.(turns)}
        >
          <span class="learn-card-name">{t.turns(turns)}</span>
          <Glyph cells={form} paint={piece} />
          <span class="learn-column mono">
            {form.map((cell, place) => (
              <span
                key={String(cell)}
                class={place === parting && (turns === answer || turns === right) ? "learn-lit" : undefined}
              >
                {at(cell)}{" "}
              </span>
            ))}
          </span>
        </Choice>
      ))}
    </div>
  );
}

/** @param {Shown<BinQuestion>} props */
export function BinPicture({ question, answer, onAnswer }) {
  const t = useText(texts);
  const { hole, forms, least, bins, right } = question;
  const shown = answer === undefined ? forms.slice(0, 1) : forms;
  return (
    <div class="learn-stack">
      <div class="learn-forms">
        {shown.map((form, turns) => (
          <figure
            key={t.turns(turns)}
            class={answer !== undefined && turns === least ? "learn-lit" : undefined}
          >
            <Glyph cells={form} paint="hole" />
            <figcaption>
              {turns === 0 ? t.hole(hole) : t.turns(turns)}
              {answer !== undefined && turns === least && <b> · {t.key}</b>}
              <span class="visually-hidden">{listed(form)}</span>
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="learn-cards">
        {bins.map(({ key, count, piece }, bin) => (
          <Choice
            key={piece}
            chosen={bin === answer}
            right={same(answer, right)}
            onClick={() => onAnswer?.(bin)}
          >
            <Glyph cells={key} paint={piece} />
            <span class="visually-hidden">{listed(key)}</span>
            <span class="learn-card-name">{t.inBin(count)}</span>
          </Choice>
        ))}
      </div>
    </div>
  );
}
