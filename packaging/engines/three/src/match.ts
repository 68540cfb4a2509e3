import { between, mix } from "./math";
import type { BallKey, MatchEvent } from "./pack/records";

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

const isGoal = (event: MatchEvent): boolean => event.kind === "goal" && event.side !== "none";

function insertInOrder(events: MatchEvent[], event: MatchEvent): void {
  events.splice(countUpTo(events, event.time), 0, event);
}

/** The timestamped inputs that a crowd reacts to, each in order of time. */
export class Match {
  readonly events: MatchEvent[];
  /** Attendance follows the lead alone, so a posted score is kept as the goals that would give its lead. */
  readonly goals: MatchEvent[];
  readonly ball: BallKey[];
  private scoreIsPosted = false;
  private readonly mostBallKeys: number;

  constructor(events: readonly MatchEvent[] = [], ball: readonly BallKey[] = []) {
    this.events = [...events];
    this.goals = events.filter(isGoal);
    this.ball = [...ball];
    this.mostBallKeys = ball.length + 16384;
  }

  postEvent(event: MatchEvent): void {
    insertInOrder(this.events, event);
    if (isGoal(event) && !this.scoreIsPosted) {
      insertInOrder(this.goals, event);
    }
  }

  postScore(time: number, home: number, away: number): void {
    this.goals.length = countUpTo(this.goals, time);
    const change = this.goals.reduce((rest, goal) => rest - (goal.side === "home" ? 1 : -1), home - away);
    for (let count = 0; count < Math.abs(change); ++count) {
      this.goals.push({ time, kind: "goal", side: change > 0 ? "home" : "away" });
    }
    this.scoreIsPosted = true;
  }

  postBall(key: BallKey): void {
    this.ball.length = this.ball.findLastIndex((each) => each.time < key.time) + 1;
    if (this.ball.push(key) > this.mostBallKeys) {
      this.ball.splice(0, this.ball.length >> 1);
    }
  }
}
