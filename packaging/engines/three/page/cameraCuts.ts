// The rules of preview/cameras/CameraCuts.cpp.
import { add, between, combine, facing, sub, worldUp } from "../src/base/math";
import { ballAt, countUpTo } from "../src/index";
import type { Camera, MatchEvent, Pack, Scenario, Side, Vec3 } from "../src/index";
import { sideOf } from "../src/crowd/regionFrame";
import { positionOf } from "../src/pack/pack";
import { across, distance, dot, level } from "./vectors";

/** A camera at one moment. `fov` is in degrees. */
export interface View {
  eye: Vec3;
  target: Vec3;
  fov: number;
}

/** The match that a camera films. */
export interface Match {
  pack: Pack;
  scenario: Scenario;
  events: MatchEvent[];
}

interface Fan {
  place: Vec3;
  yaw: number;
  passion: number;
}

// In seconds from the event.
const goalLead = 2.5;
const goalHold = 1.5;
const celebrationEnd = 10;
const setPieceLead = 1;
const setPieceReach = 3.5;
const waveDelay = 1;
const waveHold = 10;
/** How far past the halfway line, as a share of the field's length, the ball must be for a camera to change ends. */
const endReach = 1 / 6;

function followingBall(
  { pack, scenario }: Match,
  camera: Omit<Camera, "name" | "director" | "changesEnds">,
  time: number,
): View {
  const { eye, fov, follow, followAcross } = camera;
  // An operator sees play coming, so the average reaches both ways.
  const [reach, stepSeconds] = [20, 0.1];
  let { target } = camera;
  for (let step = -reach; step <= reach; ++step) {
    const [x, , z] = ballAt(scenario.ball, time + stepSeconds * step).position;
    const offset = pack.crowd.field.directionToWorld([x, 0, z * followAcross]);
    target = combine(target, 1, offset, (follow * (reach - Math.abs(step))) / reach ** 2);
  }
  return { eye, target, fov };
}

/** Somebody low down in the middle of the side's most passionate region. */
function loudestFan({ pack: { crowd }, scenario }: Match, side: Side): Fan | undefined {
  const fans = crowd.blocks
    .filter(({ seatCount }) => seatCount > 0)
    .flatMap((block) => {
      const lead = crowd.seats.at(block.leadSeat);
      const seat = crowd.seats.at(block.firstSeat + Math.floor(block.seatCount / 4));
      const region = crowd.regions[seat.region];
      const [own, along] = [positionOf(block, seat), across(lead.yaw)];
      const place = combine(own, 1, along, dot(sub(positionOf(block, lead), own), along));
      const isFan = sideOf(region, scenario) === side && region.occupancy > 0;
      return isFan ? [{ place, yaw: lead.yaw, passion: region.passion }] : [];
    });
  const most = fans.reduce((passion, fan) => Math.max(passion, fan.passion), 0);
  const loudest = fans.filter(({ passion }) => passion === most);
  const middle = loudest.reduce<Vec3>((sum, { place }) => combine(sum, 1, level(place), 1 / loudest.length), [0, 0, 0]);
  const heightWeight = 3;
  const remoteness = ({ place }: Fan): number => distance(level(place), middle) + heightWeight * place[1];
  return loudest.sort((one, other) => remoteness(one) - remoteness(other))[0];
}

/** Closes in slowly as `age` grows. */
function viewOfFans({ pack }: Match, fan: Fan, age: number): View {
  const [farthest, mostShareToCenter, sharePerSecond] = [21, 0.8, 0.025];
  const [startRadians, radiansPerSecond] = [0.35, 0.025];
  const [overHeads, headsOverTread] = [0.8, 2];
  const toCenter = distance(level(fan.place), pack.crowd.field.center);
  const away = Math.min(farthest, mostShareToCenter * toCenter) * (1 - sharePerSecond * age);
  const heads = combine(fan.place, 1, worldUp, headsOverTread);
  const back = facing(fan.yaw + startRadians - radiansPerSecond * age);
  return { eye: add(heads, combine(back, away, worldUp, overHeads)), target: heads, fov: 34 };
}

function viewFromBehindGoal(match: Match, event: MatchEvent, time: number): View {
  const [fullScaleLength, behindGoal, cameraHeight, aside, targetShareOfLength] = [60, 11, 7.5, 6, 0.06];
  const { fieldSize, fieldLevel, crowd } = match.pack;
  const end = ballAt(match.scenario.ball, event.time).position[0] < 0 ? -1 : 1;
  // A small field has its walls closer.
  const scale = Math.min(1, fieldSize[0] / fullScaleLength);
  const eye: Vec3 = [end * (fieldSize[0] / 2 + behindGoal * scale), fieldLevel + cameraHeight * scale, -aside * scale];
  const target = crowd.field.toWorld([end * targetShareOfLength * fieldSize[0], fieldLevel + 1, 0]);
  return followingBall(match, { eye: crowd.field.toWorld(eye), target, fov: 42, follow: 0.76, followAcross: 1 }, time);
}

function viewOfWave({ pack }: Match, { eye, target, fov }: Camera, { place }: MatchEvent): View {
  const [heightShare, turnShare, standHeight, widening, widestFov] = [0.7, 0.6, 5, 1.35, 100];
  const spot = pack.crowd.field.toWorld([0, pack.fieldLevel, 0]);
  const [x, y, z] = sub(eye, spot);
  const opposite = add(spot, [-x, heightShare * y, -z]);
  const start = place && pack.crowd.field.toWorld([place[0], pack.fieldLevel + standHeight, place[1]]);
  return { eye, target: start ?? between(target, opposite, turnShare), fov: Math.min(widening * fov, widestFov) };
}

/** `camera`, at the end that the ball has last been in or is now on its way to. */
function atEndOfPlay({ pack, scenario: { ball } }: Match, camera: Camera, time: number): Camera {
  const { field } = pack.crowd;
  const halfTurned = (point: Vec3): Vec3 => {
    const [x, y, z] = field.toField(point);
    return field.toWorld([-x, y, -z]);
  };
  for (let key = Math.min(countUpTo(ball, time), ball.length - 1); key >= 0; --key) {
    const [x] = ball[key].position;
    if (Math.abs(x) > endReach * pack.fieldSize[0]) {
      const isAtOtherEnd = x * field.toField(camera.eye)[0] < 0;
      return isAtOtherEnd ? { ...camera, eye: halfTurned(camera.eye), target: halfTurned(camera.target) } : camera;
    }
  }
  return camera;
}

/** The cut that `event` calls for at `time`, if any. */
function cutFor(match: Match, camera: Camera, event: MatchEvent, time: number): View | undefined {
  const age = time - event.time;
  const isGoal = event.kind === "goal" && event.side !== "none";
  const isSetPiece = event.kind === "corner" || event.kind === "penalty";
  if (isGoal && age >= goalHold && age < celebrationEnd) {
    const fan = loudestFan(match, event.side);
    return fan && viewOfFans(match, fan, age);
  }
  if (
    match.pack.venue.sport === "football" &&
    ((isGoal && age >= -goalLead && age < goalHold) || (isSetPiece && age >= -setPieceLead && age < setPieceReach))
  ) {
    return viewFromBehindGoal(match, event, time);
  }
  return event.kind === "wave" && age >= waveDelay && age < waveHold ? viewOfWave(match, camera, event) : undefined;
}

/**
 * What `camera` shows at `time`. A director's camera cuts behind the goal for a corner, a penalty or a goal, then to
 * the most passionate fans of the side that scored, and to a wide view for a wave.
 */
export function viewOf(match: Match, camera: Camera, time: number): View {
  const { events } = match;
  let cut: View | undefined;
  if (camera.director) {
    const earliest = time - Math.max(celebrationEnd, waveHold);
    for (const event of events.slice(countUpTo(events, earliest), countUpTo(events, time + goalLead))) {
      // Nothing interrupts a goal but the next one.
      if (!cut || event.kind === "goal") {
        cut = cutFor(match, camera, event, time) ?? cut;
      }
    }
  }
  return cut ?? followingBall(match, camera.changesEnds ? atEndOfPlay(match, camera, time) : camera, time);
}
