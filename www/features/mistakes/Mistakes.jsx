// The Mistakes view: the gallery or, once a mistake is chosen, its run beside the right one.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useAppState } from "../../base/state/state.js";
import { Comparison } from "./Comparison.jsx";
import { Gallery } from "./Gallery.jsx";
import "./mistakes.css";

export default function Mistakes() {
  const { mistake } = useAppState("mistake");
  const previous = useRef(mistake);

  // Each half replaces the button that led to it, so put the reader and the keyboard where they would expect.
  useLayoutEffect(() => {
    const left = previous.current;
    previous.current = mistake;
    if (Boolean(left) === Boolean(mistake)) return;
    const landing = document.getElementById(left ? `mistake-${left}` : "comparison");
    landing?.focus({ preventScroll: true });
    landing?.scrollIntoView({ block: left ? "center" : "start" });
  }, [mistake]);

  return mistake ? <Comparison mistake={mistake} /> : <Gallery />;
}
