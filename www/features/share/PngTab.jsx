// The current step as a PNG.

import { useState } from "preact/hooks";
import { penFor } from "../../viewer/stage/canvas.js";
import { drawPicture, HEIGHT, WIDTH } from "./picture.js";
import { Still } from "./Still.jsx";
import { fileName, saveFile } from "./save.js";
import { useShareText } from "./text/index.js";

/** @param {{ subject: import("./picture.js").Subject, step: number }} props */
export function PngTab({ subject, step }) {
  const text = useShareText();
  const [failed, setFailed] = useState(false);
  function save() {
    const canvas = document.createElement("canvas");
    // Twice the size, whatever this screen is, to stay sharp on slides and phones.
    const pen = penFor(canvas, { width: WIDTH, height: HEIGHT, ratio: 2 });
    if (!pen) return setFailed(true);
    drawPicture(pen, subject, { step });
    canvas.toBlob((blob) => {
      setFailed(!blob);
      if (blob) saveFile(blob, fileName(subject.trace, [step], "png"));
    });
  }
  return (
    <>
      <div class="large-picture">
        <Still subject={subject} step={step} />
      </div>
      <div class="row">
        <button type="button" class="button primary" onClick={save}>
          {text.savePng}
        </button>
        <p class="muted" role="status">
          {failed ? text.saveFailed : text.pngNote}
        </p>
      </div>
    </>
  );
}
