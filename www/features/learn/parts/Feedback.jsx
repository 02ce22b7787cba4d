import { useLesson } from "../text/index.js";
import "./parts.css";

/** @typedef {{ text: string, tone?: "right" | "wrong", plain?: boolean }} Say `plain` leaves out "Right." */

/**
 * What the page says back. It is always there, so that a screen reader hears it change.
 * @param {{ say?: Say }} props
 */
export function Feedback({ say }) {
  const t = useLesson();
  return (
    <p class="learn-feedback" role="status" data-tone={say?.tone}>
      {say?.tone && (
        <b>
          <span aria-hidden="true">{say.tone === "right" ? "✓" : "✕"} </span>
          {!say.plain && `${t.verdict[say.tone]} `}
        </b>
      )}
      {say?.text}
    </p>
  );
}
