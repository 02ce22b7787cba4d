// Draws a scene. Playback, scrubbing, comparison, embeds and export all come through here.

import { cameraFor } from "./camera.js";
import { drawFlight } from "./flight.js";
import { layOut } from "./layout.js";
import { drawLens } from "./lens/index.js";
import { drawPanel } from "./panel.js";
import { SIDES } from "./scene.js";

/**
 * Fills the pen's area from (0,0) to (width, height), and returns where things ended up.
 * @param {import("./scene.js").Pen} pen
 * @param {import("./scene.js").Scene} scene
 */
export function drawStage(pen, scene) {
  const layout = layOut(scene);
  const cameras = { board: cameraFor(scene, layout, "board"), table: cameraFor(scene, layout, "table") };
  pen.save();
  pen.fillStyle = scene.palette.card;
  pen.fillRect(0, 0, scene.width + 1, scene.height + 1);
  for (const side of SIDES) drawPanel(pen, scene, layout, side, cameras[side]);
  drawLens(pen, scene, layout);
  drawFlight(pen, scene, cameras);
  pen.restore();
  return { layout, cameras, frame: scene.frame };
}

/** @typedef {ReturnType<typeof drawStage>} Drawn */
