// How to start each browser's WebDriver server, with nothing in it that calls an outside host.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findOnPath } from "../../scripts/run.js";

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

/**
 * Starts a driver that is on PATH. Selenium's builder would try to download one.
 * @param {string} program
 * @param {{ args?: string[], env: object, capabilities?: object }} options
 */
async function drive(program, { args = [], env, capabilities = {} }) {
  const port = await findFreePort();
  const options = { port, loopback: true, hostname: "127.0.0.1", args: [`--port=${port}`, ...args], env };
  const service = new DriverService(findOnPath(program), options);
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), capabilities);
  return { driver, stop: () => service.kill() };
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startScreen() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24"];
  const screen = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data");
  return { screen, display: `:${String(number).trim()}` };
}

export const BROWSERS = {
  firefox: {
    async start() {
      // A release of Firefox ignores `services.settings.server` without this.
      const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
      const options = {
        // Without this, geckodriver looks in the usual places.
        binary: findOnPath("firefox-esr"),
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      };
      const capabilities = { "moz:firefoxOptions": options };
      return drive("geckodriver", { args: ["--websocket-port=0"], env, capabilities });
    },
  },
  webkit: {
    async start() {
      const { screen, display } = await startScreen();
      const env = { ...process.env, ...QUIET_GTK, DISPLAY: display, ...NO_GPU, GDK_BACKEND: "x11" };
      const { driver, stop } = await drive("WebKitWebDriver", { env });
      return { driver, stop: () => stop().finally(() => screen.kill()) };
    },
  },
};
