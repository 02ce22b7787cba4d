// One line of a listing, coloured, and marked if a mistake added or removed it.

import { useCodeText } from "./text/index.js";
import { tokenize } from "./tokenize.js";
import "./source.css";

/** @import { Language, Line } from "../../listings/splice.js" */

/** @param {{ change: "added" | "removed" }} props */
function Change({ change }) {
  return <span class="visually-hidden">{useCodeText()[change]} </span>;
}

/** @param {{ line: Line, language: Language }} props */
export function Source({ line: { text, change }, language }) {
  const code = text.trimStart();
  const indent = text.slice(0, text.length - code.length);
  // The pane is narrow, so every language is drawn with two columns to a level. Copying keeps the real spaces.
  const columns = language === "js" ? indent.length : indent.length / 2;
  return (
    <code class={`source ${change ?? ""}`} style={`--indent:${columns}ch`}>
      {change && <Change change={change} />}
      <span class="indent">{indent}</span>
      {tokenize(code, language).map(({ text, kind }) =>
        kind ? <span class={`token-${kind}`}>{text}</span> : text,
      )}
    </code>
  );
}
