// How to start each browser's WebDriver server, with nothing in it that calls an outside host.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findOnPath } from "../../scripts/run.js";

/**
 * @typedef {object} Browser
 * @property {() => string[]} missing The programs that are still to be installed.
 * @property {string} advice
 * @property {() => Promise<{ port: number, capabilities: object, stop: () => void }>} start
 */

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.shield.optoutstudies.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "nimbus.rollouts.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  // The site is served by address, so whatever is left of Firefox's own services can find no host.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

const QUIET_GTK = { NO_AT_BRIDGE: "1", GIO_USE_PROXY_RESOLVER: "dummy", GSETTINGS_BACKEND: "memory" };

/** Xvfb has no GPU, and imitating one is far slower than drawing without. */
const NO_GPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** @param {string[]} programs */
const absent = (programs) => programs.filter((program) => !findOnPath(program));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startScreen() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24"];
  const screen = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data");
  return { screen, display: `:${String(number).trim()}` };
}

/** @type {Record<string, Browser>} */
export const BROWSERS = {
  firefox: {
    missing: () => absent(["geckodriver"]),
    advice: "Install Firefox, and geckodriver from conda-forge, Homebrew or `cargo install geckodriver`.",
    async start() {
      const port = await freePort();
      // A release of Firefox ignores `services.settings.server` without this.
      const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
      const driver = spawn("geckodriver", [`--port=${port}`, "--websocket-port=0"], { stdio: "ignore", env });
      const options = {
        // Without this, geckodriver looks in the usual places.
        binary: findOnPath("firefox-esr"),
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      };
      return { port, capabilities: { "moz:firefoxOptions": options }, stop: () => driver.kill() };
    },
  },
  webkit: {
    missing: () => absent(["WebKitWebDriver", "Xvfb"]),
    advice: "They run on Linux. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb",
    async start() {
      const [port, { screen, display }] = await Promise.all([freePort(), startScreen()]);
      const env = { ...process.env, ...QUIET_GTK, DISPLAY: display, ...NO_GPU, GDK_BACKEND: "x11" };
      const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env });
      return { port, capabilities: {}, stop: () => [driver, screen].map((child) => child.kill()) };
    },
  },
};
