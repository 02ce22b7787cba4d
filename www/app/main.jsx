// Starts the page: loads the core, reads the address, and shows the app or says why it cannot.

import { render } from "preact";
import { watchForCrashes } from "../base/state/recovery.js";
import { getState } from "../base/state/state.js";
import { TEXT } from "../base/state/words.js";
import { followAppearance } from "../base/ui/appearance.js";
import { loadMainCore } from "../core/wasm.js";
import { App } from "./App.jsx";
import { followAddress } from "./address.js";
import "../base/ui/base.css";
import "./app.css";
import "../features/explore/explore.css";
import "../viewer/player/player.css";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {{ error?: unknown }} props */
function Starting({ error }) {
  const text = TEXT[getState().lang];
  return (
    <main class="starting">
      <h1>{text.title}</h1>
      <p role={error ? "alert" : "status"}>{error ? text.coreFailed : text.loading}</p>
      {error ? (
        <>
          <p class="mono muted">{String(error)}</p>
          <button type="button" class="button primary" onClick={start}>
            {text.tryAgain}
          </button>
        </>
      ) : null}
    </main>
  );
}

async function start() {
  render(<Starting />, root);
  try {
    await loadMainCore();
  } catch (error) {
    return render(<Starting error={error} />, root);
  }
  watchForCrashes();
  await followAddress();
  render(<App />, root);
}

root.replaceChildren();
followAppearance();
start();
