import { ArrayCamera, Frustum, Matrix4, Vector3, Vector4, type Camera, type WebGLRenderer } from "three";
import type { Vec3 } from "../base/math";

/** In the pack's metres. For characters, an orthographic camera is a long lens this far behind it. */
export const parallelEyeDistance = 2000;

const [toPack, toClip, viewport] = [new Matrix4(), new Matrix4(), new Vector4()];
const isParallel = ({ projectionMatrix }: Camera): boolean => projectionMatrix.elements[15] === 1;

/** One picture of the characters, in the pack's own space. */
export class Lens {
  readonly eye = new Vector3();
  readonly frustum = new Frustum();
  /** The size on the screen of a metre that is one metre from `eye`. */
  pixelsAtOneMetre = 0;

  aim(camera: Camera, worldToPack: Matrix4, pixelsHigh: number): void {
    toPack.multiplyMatrices(worldToPack, camera.matrixWorld);
    const metresPerUnit = toPack.getMaxScaleOnAxis();
    const behind = isParallel(camera) ? parallelEyeDistance / metresPerUnit : 0;
    this.eye.set(0, 0, behind).applyMatrix4(toPack);
    this.pixelsAtOneMetre = (pixelsHigh / 2) * Math.abs(camera.projectionMatrix.elements[5]) * (behind || 1);
    toClip.copy(worldToPack).invert().premultiply(camera.matrixWorldInverse).premultiply(camera.projectionMatrix);
    this.frustum.setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth);
  }
}

/** A camera as it is about to be drawn, in the pack's own space. */
export class Viewpoint {
  readonly eye = new Vector3();
  /** Right, up and back. */
  readonly axes: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  /** The tangents of half the field of view, across and up. */
  readonly spread = [0, 0];
  /** One, or one for each camera of an `ArrayCamera`. */
  readonly lenses: Lens[] = [];
  pixelsHigh = 0;
  multisampled = false;
  private readonly axis = new Vector3();
  private atOneMetre = 0;
  /** The pack's metres in one of an orthographic camera's units, and else 0. */
  private parallelScale = 0;

  /** The size on the screen of a metre at `range`. */
  readonly pixelsPerMetre = (range: number): number => this.atOneMetre / (this.parallelScale || range);

  aim(renderer: WebGLRenderer, camera: Camera, worldToPack: Matrix4): void {
    const projection = camera.projectionMatrix.elements;
    const target = renderer.getRenderTarget();
    toPack.multiplyMatrices(worldToPack, camera.matrixWorld);
    this.eye.setFromMatrixPosition(toPack);
    for (let axis = 0; axis < 3; ++axis) {
      this.axis.setFromMatrixColumn(toPack, axis).normalize().toArray(this.axes[axis]);
    }
    this.pixelsHigh = renderer.getCurrentViewport(viewport).height;
    this.multisampled = target ? target.samples > 0 : renderer.getContextAttributes()?.antialias === true;
    this.spread[0] = isParallel(camera) ? 0 : 1 / projection[0];
    this.spread[1] = isParallel(camera) ? 0 : 1 / projection[5];
    this.atOneMetre = (this.pixelsHigh / 2) * projection[5];
    this.parallelScale = isParallel(camera) ? toPack.getMaxScaleOnAxis() : 0;

    const parts = camera instanceof ArrayCamera ? camera.cameras : undefined;
    this.lenses.length = parts?.length || 1;
    for (let index = 0; index < this.lenses.length; ++index) {
      const pixelsHigh = parts?.[index]?.viewport?.height ?? this.pixelsHigh;
      (this.lenses[index] ??= new Lens()).aim(parts?.[index] ?? camera, worldToPack, pixelsHigh);
    }
  }
}
