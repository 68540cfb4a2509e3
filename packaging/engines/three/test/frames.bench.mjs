// The national stadium at 1280 x 720, over the frames that tests/bench/run times in the preview.
import { exportTemplate } from "./support.mjs";
import { browsePack } from "./viewer.mjs";

/** Runs in the browser. The median time of a frame, up to the arrival of its pixels. */
async function timeFrames({ open, cameraAt, three }, { name, isLit }) {
  const [warmUp, timed] = [3, 21];
  const { pack, player, view, renderer, scene, camera } = await open({ size: [1280, 720], conditions: {} });
  camera.copy(
    cameraAt(
      pack.cameras.find((each) => each.name === name),
      camera.aspect,
    ),
  );
  if (isLit) {
    scene.add(new three.DirectionalLight(), new three.HemisphereLight());
  }
  const gl = renderer.getContext();
  const times = Array.from({ length: warmUp + timed }, (_, frame) => {
    const start = performance.now();
    view.update(player.update(22 + frame / 30));
    renderer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  });
  const median = times.slice(warmUp).sort((one, other) => one - other)[timed >> 1];
  return `${median.toFixed(0)} ms, ${renderer.info.render.calls} draws`;
}

exportTemplate("national-stadium");
const { run, close } = await browsePack("national-stadium");
for (const isLit of [false, true]) {
  for (const name of ["broadcast", "aerial"]) {
    console.log(
      `three.js, ${name}${isLit ? ", in the scene's lights" : ""}: ${await run(timeFrames, { name, isLit })}`,
    );
  }
}
await close();
