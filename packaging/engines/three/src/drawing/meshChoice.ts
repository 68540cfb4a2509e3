import { Box3, Frustum, Vector2, Vector3 } from "three";
import { clamp, mix, mostOf } from "../base/math";
import { isCharacter, positionOf, type Crowd } from "../pack/pack";
import { NearestSeats } from "./nearestSeats";
import type { Lens } from "./viewpoint";

/** The library's `gsMeshCenter`: a seat's distance is taken this many metres over its tread. */
const meshCenter = 1.1;
/** Meshes begin to look like their billboards at these shares of the pixel distance, and of the count. */
const [morphFromDistance, morphFromCount] = [0.85, 0.8];
/** In metres. A mesh that takes on its sprite's view turns about its head, which swings its feet by up to this. */
const morphSwing = 0.3;

/** The level of detail of a mesh that is this large on the screen. */
export const meshLevelAt = (pixelsPerMetre: number): number =>
  pixelsPerMetre >= 200 ? 0 : pixelsPerMetre >= 32 ? 1 : 2;

/** By how much the GPU's distance to a seat may differ from ours. */
const roundingAt = (distance: number, eye: Vector3): number => 1e-6 * (distance + eye.length()) + 1e-5;

/** The seats of a block in which characters sit, and the box round their centres. */
interface CharacterSeats {
  seats: number[];
  box: Box3;
}

/** Which people one view draws as meshes: the nearest of those in its frustum who are large enough on the screen. */
export class MeshChoice {
  /** The first `count` are chosen, nearest first. */
  readonly nearest: NearestSeats;
  count = 0;
  /** The library's `meshRange`. */
  readonly range = new Vector2();
  /** For each lens, where the centre of somebody who may show can lie. */
  readonly frusta = [new Frustum()];
  private readonly centers: Float32Array;
  private readonly blocks: CharacterSeats[];
  /** The upright cylinder about a seat's centre that holds any character. */
  private readonly extent: { aside: number; above: number };
  private readonly point = new Vector3();

  constructor(
    private readonly crowd: Crowd,
    private readonly most: number,
  ) {
    const { blocks, persons, modes, seats, characters } = crowd;
    this.nearest = new NearestSeats(most + 1);
    this.centers = new Float32Array(3 * seats.length);
    this.blocks = blocks.map((block) => {
      const own: CharacterSeats = { seats: [], box: new Box3() };
      for (let index = block.firstSeat; index < block.firstSeat + block.seatCount; ++index) {
        const seat = seats.at(index);
        if (isCharacter(persons[seat.person])) {
          this.point.fromArray(positionOf(block, seat)).y += meshCenter;
          this.point.toArray(this.centers, 3 * index);
          own.box.expandByPoint(this.point);
          own.seats.push(index);
        }
      }
      return own;
    });
    const head =
      mostOf(modes, crowd.standingHeight, (mode) => mode.center) + mostOf(modes, 0, (mode) => Math.abs(mode.amplitude));
    const rigged = persons.filter(isCharacter);
    const step = mostOf(blocks, 0, ({ standingStep }) => Math.abs(standingStep));
    this.extent = {
      aside: mostOf(characters.all, 0, ({ width }) => width / 2) + step + morphSwing,
      above: head + mostOf(rigged, 0, ({ scale, headLine }) => (7 * scale) / 3 - headLine) - meshCenter,
    };
  }

  /** With several lenses, as for two eyes, a seat counts as near as it is to the nearest that sees it. */
  choose(lenses: readonly Lens[]): void {
    const { nearest, most } = this;
    let pixelDistance = 0;
    nearest.count = 0;
    for (let index = 0; index < lenses.length; ++index) {
      pixelDistance = Math.max(
        pixelDistance,
        lenses[index].pixelsAtOneMetre / this.crowd.characters.meshPixelsPerMetre,
      );
      this.fitFrustum((this.frusta[index] ??= new Frustum()), lenses[index]);
    }
    for (let index = 0; index < this.blocks.length; ++index) {
      this.offerSeats(this.blocks[index], lenses, pixelDistance);
    }
    nearest.sort();

    const { count, distances } = nearest;
    const firstDropped = count > most ? distances[most] : pixelDistance;
    const wanted = count > most ? (distances[most - 1] + firstDropped) / 2 : pixelDistance;
    // Of two seats that tie, the billboard of the one that is dropped must not hide.
    const reach = Math.max(0, Math.min(wanted, firstDropped - roundingAt(firstDropped, lenses[0].eye)));
    const unmorphed = Math.floor(morphFromCount * most);
    const byPixels = morphFromDistance * pixelDistance;
    const byCount = count > unmorphed ? Math.min(byPixels, distances[unmorphed]) : byPixels;
    const morphStart = mix(byPixels, byCount, clamp((count - unmorphed) / (most - unmorphed), 0, 1));
    this.range.set(Math.min(morphStart, reach), reach);
    this.count = Math.min(count, most);
  }

  private fitFrustum(frustum: Frustum, lens: Lens): void {
    const { aside, above } = this.extent;
    frustum.copy(lens.frustum);
    for (let side = 0; side < frustum.planes.length; ++side) {
      const { x, y, z } = frustum.planes[side].normal;
      frustum.planes[side].constant += aside * Math.sqrt(x * x + z * z) + Math.max(y * above, -y * meshCenter);
    }
  }

  private offerSeats({ seats, box }: CharacterSeats, lenses: readonly Lens[], pixelDistance: number): void {
    const { nearest, point, frusta } = this;
    const limit = Math.min(pixelDistance, nearest.cutOff);
    let mayShow = false;
    for (let lens = 0; lens < lenses.length && seats.length > 0; ++lens) {
      mayShow ||= box.distanceToPoint(lenses[lens].eye) < limit && frusta[lens].intersectsBox(box);
    }
    for (let index = 0; mayShow && index < seats.length; ++index) {
      point.fromArray(this.centers, 3 * seats[index]);
      let least = limit;
      for (let lens = 0; lens < lenses.length; ++lens) {
        const distance = point.distanceTo(lenses[lens].eye);
        least = distance < least && frusta[lens].containsPoint(point) ? distance : least;
      }
      if (least < limit) {
        nearest.offer(seats[index], least);
      }
    }
  }
}
