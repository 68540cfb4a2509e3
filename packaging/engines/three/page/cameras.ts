import { MathUtils, PerspectiveCamera } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Camera, MatchEvent } from "../src/index";
import { viewOf, type View } from "./cameraCuts";
import type { Playback } from "./playback";
import { distance } from "./vectors";

const overview: Camera = {
  name: "Overview",
  eye: [0, 90, 150],
  target: [0, 0, 0],
  fov: 45,
  follow: 0,
  followAcross: 0,
  director: false,
  changesEnds: false,
};

/** The least height of an orbiting eye over the field, in metres. */
const clearance = 0.5;
const farPlane = 12000;

/** An upright picture takes the field of view across its width, or a phone would show a narrow slit. */
function setView(camera: PerspectiveCamera, { eye, target, fov }: View): PerspectiveCamera {
  const { clamp, degToRad, radToDeg } = MathUtils;
  const [nearShareOfDistance, leastNear, mostNear] = [0.006, 0.1, 6];
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.fov = 2 * radToDeg(Math.atan(Math.tan(degToRad(fov) / 2) / Math.min(1, camera.aspect)));
  // The near plane keeps its distance from a far view, to leave the depth buffer its precision.
  camera.near = clamp(nearShareOfDistance * distance(eye, target), leastNear, mostNear);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}

/** One of the pack's cameras, until the viewer drags, and then a free orbit from there. */
export class Cameras {
  readonly camera = new PerspectiveCamera(overview.fov, 1, 1, farPlane);
  readonly choices: Camera[];
  /** Its index in `choices`, or -1 while orbiting. */
  chosen = 0;
  private fov = overview.fov;
  private readonly orbit: OrbitControls;

  constructor(
    private readonly playback: Playback,
    canvas: HTMLElement,
    changed: () => void,
  ) {
    const { cameras, crowd } = playback.pack;
    const placed = {
      ...overview,
      eye: crowd.field.toWorld(overview.eye),
      target: crowd.field.toWorld(overview.target),
    };
    this.choices = cameras.length > 0 ? cameras : [placed];
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), {
      minDistance: 0.5,
      maxDistance: 3000,
      maxTargetRadius: farPlane,
      zoomToCursor: true,
    });
    this.orbit.cursor.set(...crowd.field.center);
    this.orbit.addEventListener("start", () => this.limitTilt());
    this.orbit.addEventListener("change", () => {
      this.chosen = -1;
      this.liftAboveGround();
      changed();
    });
  }

  private get lowestEye(): number {
    return this.playback.pack.fieldLevel + clearance;
  }

  private limitTilt(): void {
    const rise = (this.lowestEye - this.orbit.target.y) / this.orbit.getDistance();
    this.orbit.maxPolarAngle = Math.acos(MathUtils.clamp(rise, -1, 1));
  }

  /** A pan or a zoom into the ground slides along it. */
  private liftAboveGround(): void {
    const lift = Math.max(0, this.lowestEye - this.camera.position.y);
    this.camera.position.y += lift;
    this.orbit.target.y += lift;
    this.limitTilt();
  }

  /** What shows at `time` in a match with `events`. */
  viewAt(time: number, events = this.playback.events): View {
    const { pack, scenario } = this.playback;
    return this.chosen < 0
      ? { eye: this.camera.position.toArray(), target: this.orbit.target.toArray(), fov: this.fov }
      : viewOf({ pack, scenario, events }, this.choices[this.chosen], time);
  }

  /** A copy of `camera` as it will be then. */
  cameraAt(time: number, events: MatchEvent[]): PerspectiveCamera {
    return setView(this.camera.clone(), this.viewAt(time, events));
  }

  orbitFrom(view: View): void {
    this.chosen = -1;
    this.aim(view);
    this.liftAboveGround();
  }

  aim(view = this.viewAt(this.playback.time)): void {
    setView(this.camera, view);
    this.orbit.target.set(...view.target);
    this.fov = view.fov;
  }
}
