// What the tests of the view have in the browser.
import * as three from "three";
import { fetchPack, PackView, Player } from "../dist/index.js";

export { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
export { OutputPass } from "three/addons/postprocessing/OutputPass.js";
export { RenderPass } from "three/addons/postprocessing/RenderPass.js";
export * from "./readBack.mjs";
export { fetchPack, Player, three };

export function cameraAt({ eye, target, fov = 40 }, aspect) {
  const camera = new three.PerspectiveCamera(fov, aspect, 1, 12000);
  camera.position.set(...eye);
  camera.lookAt(...target);
  return camera;
}

/** The README's program, with the pack's recorded match. */
export async function open({ size = [192, 108], parameters, options, conditions = { hour: 15 }, from, change }) {
  const renderer = new three.WebGLRenderer(parameters);
  renderer.setSize(...size);
  const pack = await fetchPack(".");
  Object.assign(pack, change?.(pack));
  const player = new Player(pack);
  player.begin(0, true);
  player.setConditions(conditions);
  const view = await PackView.load(pack, renderer, options);
  const scene = new three.Scene().add(view.object);
  const camera = cameraAt(from ?? pack.cameras[0], size[0] / size[1]);

  /** RGBA, from the top left. */
  function pixels() {
    const pen = new OffscreenCanvas(...size).getContext("2d");
    pen.drawImage(renderer.domElement, 0, 0);
    return pen.getImageData(0, 0, ...size).data;
  }
  function draw(time = 22) {
    view.update(player.update(time, camera.position.toArray()), camera);
    renderer.render(scene, camera);
    return pixels();
  }
  return { renderer, pack, player, view, scene, camera, pixels, draw };
}

/** The share of pixels in which some channel differs by more than 24 of 255. */
export function shareChanged(one, other) {
  let changed = 0;
  for (let at = 0; at < one.length; at += 4) {
    changed += [0, 1, 2, 3].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 24);
  }
  return changed / (one.length / 4);
}

export const meanOf = (pixels, channel) =>
  (4 * pixels.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0)) / pixels.length;
