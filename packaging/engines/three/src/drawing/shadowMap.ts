import {
  Box3,
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Vector3,
  WebGLRenderTarget,
} from "three";
import type { Vec3 } from "../base/math";
import type { Frame } from "../player";
import type { Uniforms } from "./gpuAssets";

/** Further from the field's centre, one stray tree would blur every shadow on the pitch. */
const furthest = new Box3(new Vector3(-260, -1000, -260), new Vector3(260, 1000, 260));

/** The sun's view of all that casts a shadow. It is drawn again only when the sun or the season changes. */
export class ShadowMap {
  readonly target: WebGLRenderTarget;
  readonly camera = new OrthographicCamera();
  uniforms: Uniforms = {};
  private readonly casters: Box3;
  private drawnFor = "";

  constructor(casters: { bounds: Box3 }[], center: Vec3, side: number) {
    const reach = furthest.clone().translate(new Vector3(...center));
    this.casters = casters.reduce((all, { bounds }) => all.union(bounds), new Box3()).intersect(reach);
    const depthTexture = new DepthTexture(side, side);
    Object.assign(depthTexture, {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    this.target = new WebGLRenderTarget(side, side, { depthTexture, format: RedFormat });
  }

  isCastIn({ light }: Frame): boolean {
    return !this.casters.isEmpty() && light.floodlit <= 0.5 && light.cloud < 1;
  }

  invalidate(): void {
    this.drawnFor = "";
  }

  /** Returns whether the map must be drawn again. */
  aim({ light, conditions }: Frame): boolean {
    const key = [...light.sunDirection, conditions.season].join();
    if (key === this.drawnFor) {
      return false;
    }
    this.drawnFor = key;
    const { camera, target } = this;
    camera.lookAt(new Vector3(...light.sunDirection).negate());
    camera.updateMatrixWorld();
    // The margin leaves the outermost texels clear, and they light whatever lies beyond them.
    const { min, max } = this.casters.clone().applyMatrix4(camera.matrixWorldInverse).expandByScalar(2);
    Object.assign(camera, { left: min.x, right: max.x, bottom: min.y, top: max.y, near: -max.z, far: -min.z });
    camera.updateProjectionMatrix();
    const toTexture = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
    this.uniforms = {
      shadowMap: target.depthTexture,
      toShadowMap: toTexture.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse),
      shadowTexel: Math.max(max.x - min.x, max.y - min.y) / target.width,
    };
    return true;
  }
}
