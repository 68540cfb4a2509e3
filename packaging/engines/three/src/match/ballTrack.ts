import { between, mix } from "../base/math";
import type { BallKey } from "../pack/records";

/** How many of `list`, which is in order of time, come at or before `time`. */
export function countUpTo(list: readonly { time: number }[], time: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = list[middle].time <= time ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/** The ball between its keys. With no keys it lies on the centre spot, out of play. */
export function ballAt(keys: readonly BallKey[], time: number): BallKey {
  const count = countUpTo(keys, time);
  const [last, next] = [keys[count - 1], keys[count]];
  if (!last || !next) {
    return last ?? next ?? { time, position: [0, 0, 0], carrier: [0, 0], arc: 0, inPlay: false };
  }
  const part = (time - last.time) / (next.time - last.time);
  const position = between(last.position, next.position, part);
  position[1] += 4 * last.arc * part * (1 - part);
  const carrier = (axis: number): number => mix(last.carrier[axis], next.carrier[axis], part);
  return { ...last, position, carrier: [carrier(0), carrier(1)] };
}
