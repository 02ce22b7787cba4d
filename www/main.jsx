// Starts the page: loads the core, reads the address, and shows the app or says why it cannot.

import { render } from "preact";
import { App } from "./app/App.jsx";
import { followAddress } from "./app/address.js";
import { followAppearance } from "./app/appearance.js";
import { watchForCrashes } from "./app/recovery.js";
import { getState } from "./app/state.js";
import { loadMainCore } from "./core/wasm.js";
import { TEXT } from "./text/index.js";
import "./styles/base.css";
import "./styles/app.css";
import "./styles/explore.css";
import "./styles/player.css";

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
