import { Scene, WebGLRenderer } from "three";
import { fetchPack, PackView } from "../src/index";
import { Cameras } from "./cameras";
import { ControlBar } from "./controlBar";
import { byId, setText } from "./elements";
import { FiredEvents } from "./firedEvents";
import { hasFlag, linkTo, openLink } from "./link";
import { MatchPlayers } from "./matchPlayers";
import { hideStatus, showFailure, showNotice, showProgress, showUploading } from "./messages";
import { Playback } from "./playback";

/** Keeps the address up with the picture. Browsers refuse a page that changes it in every frame. */
function followInAddress(link: () => string): void {
  const milliseconds = 500;
  let written = link();
  const write = (): void => {
    if (link() !== written) {
      written = link();
      history.replaceState(null, "", written);
    }
  };
  setInterval(write, milliseconds);
  // The viewer may be about to copy it.
  ["blur", "click", "change"].forEach((type) => addEventListener(type, write));
}

async function start(): Promise<void> {
  if (location.protocol === "file:") {
    throw new Error(
      "a browser reads it only from a server. Run “python3 -m http.server” in this folder, and open the address that it prints.",
    );
  }
  const canvas = byId<HTMLCanvasElement>("picture");
  const renderer = new WebGLRenderer({ canvas, antialias: !hasFlag("fast") });
  renderer.debug.onShaderError = (gl, program) => {
    throw new Error(`the graphics driver cannot compile a shader. ${gl.getProgramInfoLog(program)}`);
  };
  let isFetching = true;
  // Other files go on arriving after one has failed.
  const pack = await fetchPack(".", (loaded, total) => isFetching && showProgress(loaded, total)).finally(
    () => (isFetching = false),
  );
  document.title = pack.name;
  showUploading();
  const view = await PackView.load(pack, renderer);
  const playback = new Playback(pack);
  const players = new MatchPlayers(playback);
  const scene = new Scene().add(view.object, players.object);

  let isStale = true;
  const changed = (): void => void (isStale = true);
  const cameras = new Cameras(playback, canvas, changed);
  const firedEvents = new FiredEvents(playback, cameras);
  const mostFaults = 3;
  showNotice(openLink(playback, cameras).slice(0, mostFaults).join(" "));
  addEventListener("pointerdown", () => showNotice(""));
  followInAddress(() => linkTo(playback, cameras));
  const controls = new ControlBar(playback, cameras, firedEvents, changed);
  byId("bar").hidden = hasFlag("bare");
  byId("obstacle").hidden = hasFlag("bare");

  const { camera } = cameras;
  const fit = (): void => {
    const [width, height] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
    renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    camera.aspect = width / height;
    changed();
  };
  new ResizeObserver(fit).observe(canvas);
  fit();
  canvas.addEventListener("webglcontextrestored", changed);

  let last = Math.round(performance.now());
  function drawFrame(): void {
    const now = Math.round(performance.now());
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min((now - last) / 1000, 1);
    last = now;
    if (renderer.getContext().isContextLost()) {
      showFailure({ message: "the browser has taken WebGL away, as it does when graphics memory runs out" });
    } else if (isStale || playback.playing) {
      isStale = false;
      playback.seek(playback.time + (playback.playing ? seconds : 0));
      cameras.aim();
      const frame = playback.player.update(playback.time);
      view.score = playback.score;
      view.update(frame, camera);
      players.update(frame);
      renderer.render(scene, camera);
      controls.show();
      setText("obstacle", firedEvents.obstacleIn(frame, camera));
      hideStatus();
    }
  }
  renderer.setAnimationLoop(() => {
    try {
      drawFrame();
    } catch (error) {
      // Later frames might lack a part without saying so.
      renderer.setAnimationLoop(null);
      showFailure(error as Error);
    }
  });
}

// index.html reports a script that has not got this far.
document.body.dataset.started = "true";
addEventListener("error", showFailure);
start().catch(showFailure);
