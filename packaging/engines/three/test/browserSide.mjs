// What the tests of the view have in the browser.
import * as three from "three";
import { fetchPack, PackView, Player } from "../dist/index.js";

export { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
export { OutputPass } from "three/addons/postprocessing/OutputPass.js";
export { RenderPass } from "three/addons/postprocessing/RenderPass.js";
export * from "./readBack.mjs";
export { fetchPack, PackView, Player, three };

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
  function pixels(left = 0, top = 0) {
    const pen = new OffscreenCanvas(...size).getContext("2d");
    pen.drawImage(renderer.domElement, -left, -top);
    return pen.getImageData(0, 0, ...size).data;
  }
  function draw(time = 22) {
    view.update(player.update(time, camera.position.toArray()), camera);
    renderer.render(scene, camera);
    return pixels();
  }
  return { renderer, pack, player, view, scene, camera, pixels, draw };
}

/** As `open`, on a clear canvas, with only one seat taken. `center` is the point from which its distance is measured. */
export async function openLone({ size }) {
  const [rankByte, seatBytes] = [14, 16];
  let center;
  function change({ crowd: { seats, blocks, regions } }) {
    const { leadSeat, origin, step } = blocks.find((block) => regions[seats.at(block.leadSeat).region].name === "home");
    for (let seat = 0; seat < seats.length; ++seat) {
      seats.bytes[seatBytes * seat + rankByte] = seat === leadSeat ? 0 : 255;
    }
    center = new three.Vector3(...origin).addScaledVector(new three.Vector3(...seats.at(leadSeat).offset), step);
    center.y += 1.1;
    return { trees: [], reeds: [] };
  }
  const parameters = { alpha: true, antialias: true };
  const options = { scenery: false, weather: false, meshes: 4096 };
  return { ...(await open({ size, parameters, options, conditions: { attendance: 0.9 }, change })), center };
}

/**
 * How many pixels of what `draw` gives are covered, their mean colour, and their middle. It draws on black and on white,
 * since a clear canvas has too little alpha at the edge of a card, which would make the card seem brighter.
 */
export function coverOf(renderer, draw) {
  const [onBlack, onWhite] = ["#000", "#fff"].map((color) => (renderer.setClearColor(color, 1), draw()));
  const { width } = renderer.domElement;
  const sums = [0, 0, 0, 0, 0, 0];
  for (let pixel = 0; pixel < onBlack.length / 4; ++pixel) {
    const covered = 1 - (onWhite[4 * pixel] - onBlack[4 * pixel]) / 255;
    const color = onBlack.subarray(4 * pixel, 4 * pixel + 3);
    [covered, ...color, covered * (pixel % width), covered * Math.floor(pixel / width)].forEach(
      (value, at) => (sums[at] += value),
    );
  }
  const means = sums.map((sum) => sum / sums[0]);
  return { pixels: sums[0], color: means.slice(1, 4), middle: means.slice(4) };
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
