import { Sphere } from "three";
import type { Pack } from "../pack/pack";
import type { Assets, Part, Piece } from "./assets";
import type { DrawList } from "./list";
import type { Stage } from "./stage";

/** The stands, the field and the artist's models, and a hall that shows only from within. */
export class SceneryDrawing {
  private constructor(
    private readonly pieces: Piece[],
    private readonly hall: Piece[],
  ) {}

  static async load(pack: Pack, assets: Assets): Promise<SceneryDrawing> {
    return new SceneryDrawing(await assets.model(pack.scenery), await assets.model(pack.venue.hall));
  }

  /** All but the land, which reaches to the horizon. */
  get casters(): Piece[] {
    return [...this.pieces, ...this.hall].filter(({ bounds }) => bounds.min.distanceTo(bounds.max) < 4000);
  }

  isWithinHall({ eye }: Stage): boolean {
    return this.hall.every(({ bounds }) => bounds.containsPoint(eye));
  }

  draw(list: DrawList, stage: Stage, opacity: Part["opacity"]): void {
    const seen = [
      ...this.pieces.filter(({ bounds }) => stage.frustum.intersectsBox(bounds)),
      ...(this.isWithinHall(stage) ? this.hall : []),
    ]
      .map((piece) => ({ piece, sphere: piece.bounds.getBoundingSphere(new Sphere()) }))
      // By the far side, so that the ground comes after all that stands on it.
      .map(({ piece, sphere }) => ({ piece, range: sphere.center.distanceTo(stage.eye) + sphere.radius }))
      .sort((one, other) => one.range - other.range);
    for (const { piece } of seen) {
      for (const { geometry, picture } of piece.parts.filter((part) => part.opacity === opacity)) {
        const defines = [picture ? "TEXTURED" : "", opacity === "cutout" ? "CUTOUT" : ""];
        list.draw(
          { name: "mesh", pass: opacity === "blended" ? opacity : "solid", defines },
          { model: piece.model, picture },
          geometry,
        );
      }
    }
  }

  drawCasters(list: DrawList): void {
    for (const { model, parts } of this.casters) {
      for (const { geometry } of parts.filter(({ opacity }) => opacity === "solid")) {
        list.draw({ name: "depth", pass: "caster" }, { model }, geometry);
      }
    }
  }
}
