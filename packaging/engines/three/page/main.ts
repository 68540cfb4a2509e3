import { Scene, WebGLRenderer } from "three";
import { contextIsLost } from "../src/drawing/driverChecks";
import { fetchPack, PackView } from "../src/index";
import { hasOption } from "./addressOptions";
import { Cameras } from "./cameras";
import { byId, ControlBar } from "./controlBar";
import { MatchPlayers } from "./matchPlayers";
import { Playback } from "./playback";

async function start(): Promise<void> {
  if (location.protocol === "file:") {
    throw new Error(
      "a browser reads it only from a server. Run “python3 -m http.server” in this folder, and open the address that it prints.",
    );
  }
  const pack = await fetchPack(".");
  document.title = pack.name;
  const canvas = byId<HTMLCanvasElement>("picture");
  const renderer = new WebGLRenderer({ canvas, antialias: !hasOption("fast") });
  renderer.debug.onShaderError = (gl, program) => {
    throw new Error(`the graphics driver cannot compile a shader. ${gl.getProgramInfoLog(program)}`);
  };
  const view = await PackView.load(pack, renderer);
  const scene = new Scene().add(view.object);
  const playback = new Playback(pack);
  view.layers.unshift(new MatchPlayers(playback));

  let isStale = true;
  const changed = (): void => void (isStale = true);
  const cameras = new Cameras(playback, canvas, changed);
  const controls = new ControlBar(playback, cameras, changed);
  const fit = (): void => {
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
    changed();
  };
  new ResizeObserver(fit).observe(canvas);
  fit();
  canvas.addEventListener("webglcontextrestored", changed);

  let last = performance.now();
  function drawFrame(): void {
    // A tab that was hidden goes on from where it was.
    playback.advance(Math.min((performance.now() - last) / 1000, 1));
    last = performance.now();
    if (renderer.getContext().isContextLost()) {
      report({ message: contextIsLost });
    } else if (isStale || playback.playing) {
      isStale = false;
      cameras.aim(canvas.width / canvas.height);
      view.score = playback.score;
      view.update(playback.player.update(playback.time, cameras.camera.position.toArray()), cameras.camera);
      renderer.render(scene, cameras.camera);
      controls.show();
      byId("status").hidden = true;
    }
  }
  renderer.setAnimationLoop(() => {
    try {
      drawFrame();
    } catch (error) {
      // Later frames might lack a part without saying so.
      renderer.setAnimationLoop(null);
      report(error as Error);
    }
  });
}

function report({ message }: { message: string }): void {
  byId("status").textContent = `The pack cannot be played: ${message}`;
  byId("status").hidden = false;
}

addEventListener("error", report);
start().catch(report);
