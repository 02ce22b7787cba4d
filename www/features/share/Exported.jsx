// An exported file as an image, which can be long-pressed where a browser inside an app ignores downloads.

import { useEffect, useState } from "preact/hooks";
import { HEIGHT, WIDTH } from "./picture.js";

/** @param {{ file: Blob | null | undefined, alt: string }} props */
export function Exported({ file, alt }) {
  const [source, setSource] = useState("");
  useEffect(() => {
    if (!file) return;
    // The app saves the image from outside the page, where a blob's address means nothing.
    const reader = new FileReader();
    reader.onload = () => setSource(String(reader.result));
    reader.readAsDataURL(file);
    return () => reader.abort();
  }, [file]);
  return (
    <div class="large-picture" style={`aspect-ratio:${WIDTH}/${HEIGHT}`}>
      {source && <img class="still" src={source} alt={alt} />}
    </div>
  );
}
