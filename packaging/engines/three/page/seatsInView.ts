import { Vector3, type PerspectiveCamera } from "three";
import { facing, sub } from "../src/base/math";
import type { Pack, Vec3 } from "../src/index";
import { positionOf, type Block, type Crowd } from "../src/pack/pack";
import { dot } from "./vectors";

export interface SampledSeat {
  /** Where a standing spectator's head is. */
  head: Vec3;
  ahead: Vec3;
  region: number;
  /** In turns round the ground. */
  wave: number;
}

function seatAt(crowd: Crowd, block: Block, index: number): SampledSeat {
  const seat = crowd.seats.at(index);
  const [x, y, z] = positionOf(block, seat);
  return { head: [x, y + crowd.standingHeight, z], ahead: facing(seat.yaw), region: seat.region, wave: seat.wave };
}

/** An even sample of the crowd, which is small enough to go through in every frame. */
export function sampleSeats({ crowd }: Pack): SampledSeat[] {
  const wanted = 3000;
  const stride = Math.max(1, Math.ceil(crowd.seats.length / wanted));
  return crowd.blocks.flatMap((block) =>
    Array.from({ length: Math.ceil(block.seatCount / stride) }, (_, index) =>
      seatAt(crowd, block, block.firstSeat + stride * index),
    ),
  );
}

/** The seats at which a wave can start. */
export const leadSeats = ({ crowd }: Pack): SampledSeat[] =>
  crowd.blocks.filter(({ seatCount }) => seatCount > 0).map((block) => seatAt(crowd, block, block.leadSeat));

/** From 0 in the middle of the picture to 1 at its edge, and more outside it. */
export function offCenter({ head }: SampledSeat, camera: PerspectiveCamera): number {
  const { x, y, z } = new Vector3(...head).project(camera);
  return Math.abs(z) < 1 ? Math.max(Math.abs(x), Math.abs(y)) : Infinity;
}

/** Those within `reach` of the picture's middle. A stand hides its own seats from behind, so they count last. */
export function seatsInView(seats: SampledSeat[], camera: PerspectiveCamera, reach = 1): SampledSeat[] {
  const eye = camera.position.toArray();
  const framed = seats.filter((seat) => offCenter(seat, camera) <= reach);
  const fromFront = framed.filter(({ head, ahead }) => dot(ahead, sub(eye, head)) > 0);
  return fromFront.length > 0 ? fromFront : framed;
}
