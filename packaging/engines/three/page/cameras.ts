import { PerspectiveCamera } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { clamp, combine, type Vec3 } from "../src/base/math";
import type { Camera } from "../src/generated/manifest";
import { ballAt } from "../src/match/ballTrack";
import type { Playback } from "./playback";

const overview: Camera = { name: "Overview", eye: [0, 90, 150], target: [0, 0, 0], fov: 45, follow: 0 };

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
      const choice = this.choices[this.chosen];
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
