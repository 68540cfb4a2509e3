import { Matrix4, Vector3, Vector4, type Camera, type WebGLRenderer } from "three";
import type { Vec3 } from "../base/math";

/** A camera as it is about to be drawn, in the pack's own space. */
export class Viewpoint {
  readonly eye: Vector3;
  /** Right, up and back. */
  readonly axes: Vec3[];
  /** The tangents of half the field of view, across and up. */
  readonly spread: number[];
  readonly pixelsHigh: number;
  readonly multisampled: boolean;
  /** The size on the screen of a metre at `range`. */
  readonly pixelsPerMetre: (range: number) => number;

  constructor(renderer: WebGLRenderer, camera: Camera, worldToPack: Matrix4) {
    const toPack = new Matrix4().multiplyMatrices(worldToPack, camera.matrixWorld);
    const projection = camera.projectionMatrix.elements;
    const target = renderer.getRenderTarget();
    this.eye = new Vector3().setFromMatrixPosition(toPack);
    this.axes = [0, 1, 2].map((axis) => new Vector3().setFromMatrixColumn(toPack, axis).normalize().toArray());
    this.pixelsHigh = renderer.getCurrentViewport(new Vector4()).height;
    this.multisampled = target ? target.samples > 0 : renderer.getContextAttributes()?.antialias === true;
    const isParallel = projection[15] === 1;
    this.spread = [0, 5].map((element) => (isParallel ? 0 : 1 / projection[element]));
    const atOneMetre = (this.pixelsHigh / 2) * projection[5];
    this.pixelsPerMetre = (range) => atOneMetre / (isParallel ? toPack.getMaxScaleOnAxis() : range);
  }
}
