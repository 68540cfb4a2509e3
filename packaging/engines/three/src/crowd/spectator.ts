import { scramble } from "../base/hash";
import {
  add,
  degrees,
  dot,
  facing,
  fract,
  fullTurn,
  mix,
  scale,
  smoothstep,
  sub,
  wrapAngle,
  type Vec3,
} from "../base/math";
import { leastStagger, positionOf, type Block, type Crowd } from "../pack/pack";
import type { Seat } from "../pack/records";
import { waveSharpness, type CrowdFrame } from "./crowdFrame";
import { gazeYaw, guardYaw } from "./gaze";

/** One seat in one frame, as a single billboard. */
export interface Spectator {
  /** On the tread: at the seat or, for somebody who has risen from a chair, in front of it. */
  position: Vec3;
  occupied: boolean;
  /** From the tread to the head line. */
  height: number;
  /** In degrees, after the edge-on guard. */
  yaw: number;
  region: number;
  mode: number;
  pose: number;
  sprite: number;
}

/** Lower on a wave than this, people keep their resting pose. */
const leastLiftToPose = 0.4;
/** A mode's poses show once it has blended in this far. */
const leastBlendToPose = 0.25;
const [seatedHeadLine, standingHeadLine] = [1.35, 1.55];
const [posing, frameOffset, firstPoseChoice] = [1, 2, 16];

const personalChance = (seat: Seat, purpose: number): number =>
  (scramble(seat.fillOrder + (seat.seed << 8) + (purpose << 16)) >>> 8) / 16777216;

function motionOf(crowd: Crowd, frame: CrowdFrame, seat: Seat): { height: number; poseMode: number } {
  const region = frame.regions[seat.region];
  const delay = (crowd.personalDelay * seat.seed) / 255;
  const poses = personalChance(seat, posing) < region.posingShare;
  const fromCrest = Math.abs(wrapAngle(fullTurn * (frame.crest - seat.wave)));
  const lift = 0.5 + 0.5 * Math.cos(Math.min(fromCrest * waveSharpness(crowd), Math.PI));
  let [height, poseMode] = [0, crowd.restMode];
  for (const [index, { mode, age, offset, gain }] of region.stages.entries()) {
    const { center, amplitude, blend, cards } = crowd.modes[mode];
    const travels = mode === crowd.waveMode;
    const own = travels ? center + amplitude * (2 * lift - 1) : frame.modes[mode].heights[seat.slot];
    const weight = index === 0 ? 1 : smoothstep(0, Math.max(blend, 1e-4), age - delay);
    height = mix(height, offset + gain * own, weight);
    if (weight > leastBlendToPose && (poses || cards)) {
      poseMode = travels && lift <= leastLiftToPose ? crowd.restMode : mode;
    }
  }
  return { height, poseMode };
}

/** From 0 for a head line at which people sit, to 1 for one at which their legs are straight. */
const risenAt = (height: number): number => smoothstep(seatedHeadLine, standingHeadLine, height);

function yawOf(crowd: Crowd, frame: CrowdFrame, block: Block, seat: Seat): number {
  return crowd.persons[seat.person].painted ? seat.yaw : gazeYaw(crowd, positionOf(block, seat), seat.yaw, frame.focus);
}

/** What `spectators.frag` works out on the GPU. */
export function spectatorAt(crowd: Crowd, frame: CrowdFrame, block: Block, index: number, eye: Vec3): Spectator {
  const seat = crowd.seats.at(index);
  const region = frame.regions[seat.region];
  const person = crowd.persons[seat.person];
  const position = positionOf(block, seat);
  const { height, poseMode } = motionOf(crowd, frame, seat);

  const toEye = sub(eye, position);
  const gazer = crowd.blockSharesYaw ? crowd.seats.at(block.leadSeat) : seat;
  const yaw = guardYaw(yawOf(crowd, frame, block, gazer), toEye, crowd.guardAngle);
  const side = dot(facing(yaw), toEye) < 0 ? 1 : 0;

  const fillOrder = (seat.fillOrder + 0.5) / 256;
  const thinned = person.thinsOut && fillOrder >= region.fill;
  const density = thinned || (!person.thinsOut && region.isSparse) ? 1 : 0;

  const { edges, cycled, framesShown } = frame.modes[poseMode].poses[density];
  const choice = fract(personalChance(seat, firstPoseChoice + poseMode) + cycled);
  const pose = edges.slice(0, -1).filter((edge) => edge <= choice).length;
  const clip = person.clips[pose * 4 + density * 2 + side];
  const stagger = (1 - crowd.modes[poseMode].sync) * (clip.stagger ?? leastStagger);
  const shown = framesShown + stagger * personalChance(seat, frameOffset);
  return {
    position: add(position, scale(facing(seat.yaw), block.standingStep * risenAt(height))),
    occupied: fillOrder < region.fill * (thinned ? 2 : 1),
    height,
    yaw: degrees(wrapAngle(yaw)),
    region: seat.region,
    mode: region.mode,
    pose,
    sprite: clip.first + (Math.floor(shown) % clip.count),
  };
}
