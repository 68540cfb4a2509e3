import { PerspectiveCamera } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { clamp, combine, type Vec3 } from "../src/base/math";
import type { Camera } from "../src/generated/manifest";
import { ballAt, countUpTo } from "../src/match/ballTrack";
import type { Playback } from "./playback";

const overview: Camera = { name: "Overview", eye: [0, 90, 150], target: [0, 0, 0], fov: 45, follow: 0 };

/** How far past the halfway line, as a share of the field's length, the ball must be for a camera to change ends. */
const endReach = 1 / 6;

/** One of the pack's cameras, until the viewer drags, and then a free orbit from there. */
export class Cameras {
  readonly camera = new PerspectiveCamera(45, 1, 1, 12000);
  readonly choices: Camera[];
  /** Its index in `choices`, or -1 while orbiting. */
  chosen = 0;
  private readonly orbit: OrbitControls;

  constructor(
    private readonly playback: Playback,
    canvas: HTMLElement,
    changed: () => void,
  ) {
    const fixed = playback.pack.cameras.filter(({ director }) => !director);
    const { field } = playback.pack.crowd;
    const placed = { ...overview, eye: field.toWorld(overview.eye), target: field.toWorld(overview.target) };
    this.choices = fixed.length > 0 ? fixed : [placed];
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), { maxDistance: 3000, zoomToCursor: true });
    this.orbit.addEventListener("start", () => (this.chosen = -1));
    this.orbit.addEventListener("change", changed);
  }

  /** `camera`, at the end that the ball has last been in or is now on its way to, if it changes ends. */
  private atEndOfPlay(camera: Camera): Camera {
    if (!camera.changesEnds) {
      return camera;
    }
    const { pack, scenario, time } = this.playback;
    const { field } = pack.crowd;
    const halfTurned = (point: Vec3): Vec3 => {
      const [x, y, z] = field.toField(point);
      return field.toWorld([-x, y, -z]);
    };
    for (let key = Math.min(countUpTo(scenario.ball, time), scenario.ball.length - 1); key >= 0; --key) {
      const [x] = scenario.ball[key].position;
      if (Math.abs(x) > endReach * pack.fieldSize[0]) {
        const isAtOtherEnd = x * field.toField(camera.eye)[0] < 0;
        return isAtOtherEnd ? { ...camera, eye: halfTurned(camera.eye), target: halfTurned(camera.target) } : camera;
      }
    }
    return camera;
  }

  private targetOf({ target, follow, followAcross = 0.35 }: Camera): Vec3 {
    // An operator sees play coming, so the average reaches both ways.
    const reach = 20;
    let followed = target;
    for (let step = -reach; step <= reach; ++step) {
      const [x, , z] = ballAt(this.playback.scenario.ball, this.playback.time + 0.1 * step).position;
      const offset = this.playback.pack.crowd.field.directionToWorld([x, 0, z * followAcross]);
      followed = combine(followed, 1, offset, (follow * (reach - Math.abs(step))) / reach ** 2);
    }
    return followed;
  }

  aim(aspect: number): void {
    const { camera, orbit } = this;
    if (this.chosen >= 0) {
      const choice = this.atEndOfPlay(this.choices[this.chosen]);
      camera.fov = choice.fov;
      camera.position.set(...choice.eye);
      camera.lookAt(orbit.target.set(...this.targetOf(choice)));
    }
    camera.aspect = aspect;
    // The near plane keeps its distance from a far view, to leave the depth buffer its precision.
    camera.near = clamp(0.006 * camera.position.distanceTo(orbit.target), 0.1, 6);
    camera.updateProjectionMatrix();
  }
}
