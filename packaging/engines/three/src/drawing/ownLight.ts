import {
  Box3,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Light,
  Scene,
  Vector3,
  type Object3D,
  type WebGLRenderer,
} from "three";
import { combine, type Vec3 } from "../base/math";
import type { Frame } from "../tables/frameTables";

/** Only what is in this layer casts a shadow in the view's own sun. None of it moves, so the map is seldom drawn. */
export const ownShadowLayer = 31;
/** Further from the field's centre, one stray tree would blur every shadow on the pitch. */
const shadowReach = new Vector3(520, 2000, 520);

/** The pack's sun and sky, for a scene that has no light of its own. */
export class OwnLight extends Group {
  private readonly sun = new DirectionalLight(undefined, Math.PI);
  private readonly sky = new HemisphereLight(undefined, undefined, Math.PI);
  private readonly casters: Box3;
  private drawnFor = "";
  private readonly redraw = (): void => void (this.drawnFor = "");

  /** `casters` is empty for no shadows. */
  constructor(
    private readonly renderer: WebGLRenderer,
    casters: Box3,
    center: Vec3,
  ) {
    super();
    this.casters = casters.intersect(new Box3().setFromCenterAndSize(new Vector3(...center), shadowReach));
    this.add(this.sun, this.sun.target, this.sky);
    this.sky.matrixWorldAutoUpdate = false;
    this.sun.shadow.autoUpdate = false;
    this.sun.shadow.mapSize.setScalar(renderer.getContextAttributes()?.antialias ? 4096 : 2048);
    this.sun.shadow.camera.layers.set(ownShadowLayer);
    // A context that comes back has lost the shadow map.
    renderer.domElement.addEventListener("webglcontextrestored", this.redraw);
  }

  /** Whether the scene has a light of its own, and which view's light comes first in it. */
  private lookRound(): { isLit: boolean; first?: OwnLight } {
    let root: Object3D = this.sun;
    root.traverseAncestors((ancestor) => (root = ancestor));
    let isLit = root instanceof Scene && root.environment !== null;
    let first: OwnLight | undefined;
    root.traverseVisible((object) => {
      isLit ||= object instanceof Light && !(object.parent instanceof OwnLight);
      first ??= object instanceof OwnLight ? object : undefined;
    });
    return { isLit, first };
  }

  private fitShadow(): void {
    const { shadow } = this.sun;
    shadow.updateMatrices(this.sun);
    const toSun = shadow.camera.matrixWorldInverse.clone().multiply(this.matrixWorld);
    const { min, max } = this.casters.clone().expandByScalar(2).applyMatrix4(toSun);
    // Shadows fall on land beyond the casters, too.
    const far = -min.z + (max.z - min.z);
    Object.assign(shadow.camera, { left: min.x, right: max.x, bottom: min.y, top: max.y, near: -max.z, far });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (1.5 * Math.max(max.x - min.x, max.y - min.y)) / shadow.mapSize.x;
    shadow.needsUpdate = this.renderer.shadowMap.enabled = this.renderer.shadowMap.needsUpdate = true;
  }

  /** Switches on with the frame's light, or off. Returns whether the scene has no light of its own. */
  show({ light, conditions }: Frame): boolean {
    const { sun, sky } = this;
    const { isLit, first } = this.lookRound();
    sun.visible = sky.visible = !isLit && first === this;
    const { ambient, sunColor, floodlit } = light;
    sun.color = new Color(...sunColor).multiplyScalar(1 - floodlit);
    sun.position.set(...light.sunDirection);
    sun.updateMatrixWorld();
    // Floodlights stand all round, so they reach every side as the sky does.
    sky.color = new Color(...combine(ambient, 1, sunColor, 0.95 * floodlit));
    sky.groundColor = new Color(...combine(ambient, 0.56, sunColor, 0.05 * floodlit));
    sky.matrixWorld.setPosition(new Vector3(0, 1, 0).transformDirection(this.matrixWorld));

    sun.castShadow = sun.visible && !this.casters.isEmpty() && floodlit <= 0.5 && light.cloud < 1;
    const key = [light.sunDirection, conditions.season, this.matrixWorld.elements].join();
    if (sun.castShadow && key !== this.drawnFor) {
      this.drawnFor = key;
      this.fitShadow();
    }
    return !isLit;
  }

  override dispose(): void {
    this.renderer.domElement.removeEventListener("webglcontextrestored", this.redraw);
    this.sun.dispose();
  }
}
