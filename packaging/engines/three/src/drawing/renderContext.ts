import { Frustum, Matrix4, Vector3, type Box3, type Camera } from "three";
import { inPlan, type Vec3 } from "../base/math";
import type { Pack } from "../pack/pack";
import type { Frame } from "../player";
import type { Uniforms } from "./gpuAssets";
import type { Occlusion } from "./occlusion";

/** The camera and the light of one frame. */
export class RenderContext {
  readonly viewProjection: Matrix4;
  readonly frustum: Frustum;
  readonly eye: Vector3;
  /** Right, up and back. */
  readonly axes: Vec3[];
  /** The tangents of half the field of view, across and up. */
  readonly spread: number[];
  /** What every shader takes. */
  readonly uniforms: Uniforms;
  readonly defines: string[];
  /** Absent where nothing is known to be hidden. */
  occlusion?: Occlusion;

  constructor(
    pack: Pack,
    readonly frame: Frame,
    camera: Camera,
    readonly pixelsHigh: number,
    readonly multisampled: boolean,
  ) {
    camera.updateWorldMatrix(true, false);
    const { light } = frame;
    this.viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum = new Frustum().setFromProjectionMatrix(this.viewProjection);
    this.eye = new Vector3(...frame.eye);
    this.axes = [0, 1, 2].map((axis) => new Vector3().setFromMatrixColumn(camera.matrixWorld, axis).toArray());
    this.spread = [0, 5].map((element) => 1 / camera.projectionMatrix.elements[element]);
    this.uniforms = {
      ...light,
      viewProjection: this.viewProjection,
      eye: frame.eye,
      hazeColor: light.horizon,
      litField: [pack.fieldSize[0] / 2, pack.fieldLevel, pack.fieldSize[1] / 2],
      fieldCenter: pack.fieldCenter,
      fieldAxis: inPlan(pack.crowd.field.along),
    };
    this.defines = [multisampled ? "MULTISAMPLED" : "", light.floodlit > 0 ? "FLOODLIT" : ""];
  }

  /** The size on the screen of a metre at `range`. */
  pixelsPerMetre(range: number): number {
    return this.pixelsHigh / 2 / this.spread[1] / Math.max(range, 0.01);
  }

  /** Whether any of `bounds` may show. */
  sees(bounds: Box3): boolean {
    return this.frustum.intersectsBox(bounds) && !this.occlusion?.hides(bounds);
  }
}
