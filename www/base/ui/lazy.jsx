// Parts of the page that load on demand, and what to do when one does not arrive.

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../state/words.js";

/** Browsers remember a failed import, so only a reload can mend it, and only if the server is back. */
async function reloadIfReachable() {
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  if (response?.ok) location.reload();
}

/**
 * @template {object} Props
 * @param {() => Promise<{ default: import("preact").ComponentType<Props> }>} load
 * @returns {import("preact").FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {import("preact").ComponentType<Props> | undefined} */
  let Loaded;
  return function Lazy(props) {
    const text = useWords();
    const [status, setStatus] = useState("loading");
    /** @param {() => void} [otherwise] */
    async function attempt(otherwise) {
      try {
        Loaded ??= (await load()).default;
        setStatus("ready");
      } catch {
        setStatus("failed");
        otherwise?.();
      }
    }
    useEffect(() => void attempt(), []);
    if (Loaded) return <Loaded {...props} />;
    if (status === "loading")
      return (
        <p class="loading muted" role="status">
          {text.loading}
        </p>
      );
    return (
      <div class="message error load-failed" role="alert">
        <p>{text.loadFailed}</p>
        <button type="button" class="button" onClick={() => attempt(reloadIfReachable)}>
          {text.tryAgain}
        </button>
      </div>
    );
  };
}
