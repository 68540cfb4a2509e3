import type { Vec2, Vec3 } from "../base/math";
import type { BallKey, MatchEvent } from "../pack/records";
import { countUpTo } from "./ballTrack";

/** Beyond those of a recording. */
const roomForPosts = 131072;
const roomForScores = 32768;
/** So many of the latest events are never thinned, which leaves live play exact. */
const recentEvents = 16384;
/** Thinning starts this finely, and doubles until half of the room is free. */
const finestSeconds = 1 / 64;
const finestMetres = 1 / 1024;
/** Keys that are posted within this of each other replace any that lie between them. */
const ballRunSeconds = 0.25;

/** Attendance follows the home side's lead alone. */
interface Lead {
  time: number;
  goals: number;
}

const isGoal = (event: MatchEvent): boolean => event.kind === "goal" && event.side !== "none";

const leadAt = (goals: MatchEvent[], time: number): number =>
  goals.reduce((lead, goal) => lead + (goal.time > time ? 0 : goal.side === "home" ? 1 : -1), 0);

function insertInOrder(events: MatchEvent[], event: MatchEvent): void {
  events.splice(countUpTo(events, event.time), 0, event);
}

/** How many of `list`, which is in order of time, come before `time`. */
function countBefore(list: readonly { time: number }[], time: number): number {
  let count = countUpTo(list, time);
  while (list[count - 1]?.time === time) {
    --count;
  }
  return count;
}

/** Drops events that closely follow one of the same kind and side. */
function thinEvents(all: MatchEvent[]): MatchEvent[] {
  let events = all;
  for (let gap = finestSeconds; events.length > all.length - roomForPosts / 2; gap *= 2) {
    const keptAt = new Map<string, number>();
    events = events.filter(({ time, kind, side }, index, { length }) => {
      const isKept = time - (keptAt.get(kind + side) ?? -Infinity) >= gap || index + recentEvents >= length;
      if (isKept) {
        keptAt.set(kind + side, time);
      }
      return isKept;
    });
  }
  return events;
}

/** How far the ball or its carrier would move in plan, which is all that a crowd follows, if `key` were dropped. */
function metresLostWith(before: BallKey, key: BallKey, after: BallKey): number {
  const changeOfPlay = 100;
  const span = after.time - before.time;
  const part = span > 0 ? (key.time - before.time) / span : 0;
  const off = (from: number, value: number, to: number): number => Math.abs(from + (to - from) * part - value);
  return Math.max(
    off(before.position[0], key.position[0], after.position[0]),
    off(before.position[2], key.position[2], after.position[2]),
    off(before.carrier[0], key.carrier[0], after.carrier[0]),
    off(before.carrier[1], key.carrier[1], after.carrier[1]),
    before.inPlay === key.inPlay ? 0 : changeOfPlay,
  );
}

/** Drops the keys that their neighbours all but imply, so that kicks and stoppages keep their times. */
function thinTrack(keys: BallKey[]): void {
  const wanted = keys.length - roomForPosts / 2;
  for (let tolerance = finestMetres; keys.length > wanted; tolerance *= 2) {
    let kept = 1;
    for (let index = 1; index < keys.length; ++index) {
      // The key after a dropped one stays, so that a pass moves the track by the tolerance at most.
      if (index + 1 < keys.length && metresLostWith(keys[kept - 1], keys[index], keys[index + 1]) <= tolerance) {
        ++index;
      }
      keys[kept++] = keys[index];
    }
    keys.length = kept;
  }
}

/** Drops scores that closely follow one with the same lead. They matter only to a score that is posted late. */
function thinLeads(leads: Lead[]): Lead[] {
  const gap = (4 * (leads[leads.length - 1].time - leads[0].time)) / roomForScores;
  const kept = [leads[0]];
  for (const lead of leads.slice(1)) {
    const last = kept[kept.length - 1];
    if (lead.goals !== last.goals || lead.time - last.time >= gap) {
      kept.push(lead);
    }
  }
  return kept;
}

/**
 * A match that a game posts as it is played, in any order of time. A list that is full is thinned from end to end, so
 * the whole match can still be replayed. The C runtime's `LiveMatch` does the same.
 */
export class LiveMatch {
  events: MatchEvent[];
  /** `scored`, and then the goals that would give each of `leads`. */
  goals: MatchEvent[];
  readonly ball: BallKey[];
  /** The goal events that come before the first of `leads`. */
  private scored: MatchEvent[];
  private leads: Lead[] = [];
  /** The time of the key that was posted last. */
  private lastBallTime?: number;
  private readonly eventLimit: number;
  private readonly goalLimit: number;
  private readonly ballLimit: number;

  constructor(events: readonly MatchEvent[] = [], ball: readonly BallKey[] = []) {
    this.events = [...events];
    this.scored = events.filter(isGoal);
    this.goals = [...this.scored];
    this.ball = [...ball];
    this.eventLimit = events.length + roomForPosts;
    this.goalLimit = events.length + roomForScores;
    this.ballLimit = ball.length + roomForPosts;
  }

  private countsAsGoal(event: MatchEvent): boolean {
    return isGoal(event) && event.time < (this.leads[0]?.time ?? Infinity);
  }

  private listGoals(): void {
    this.scored = this.scored.filter((goal) => this.countsAsGoal(goal));
    this.goals = [...this.scored];
    let before = leadAt(this.goals, Infinity);
    for (const { time, goals } of this.leads) {
      for (let count = 0; count < Math.abs(goals - before); ++count) {
        this.goals.push({ time, kind: "goal", side: goals > before ? "home" : "away" });
      }
      before = goals;
    }
  }

  /** A goal counts towards the score unless a score is posted for its time or earlier. False where there is no room. */
  postEvent(event: MatchEvent): boolean {
    if (this.countsAsGoal(event)) {
      // The first posted score may need a goal to undo it.
      if (this.goals.length + 2 > this.goalLimit) {
        return false;
      }
      insertInOrder(this.scored, event);
      this.listGoals();
    }
    if (this.events.length === this.eventLimit) {
      this.events = thinEvents(this.events);
    }
    insertInOrder(this.events, event);
    return true;
  }

  /** Holds until the next score in time, and replaces one for the same time. False where there is no room. */
  postScore(time: number, home: number, away: number): boolean {
    const change = home - away - leadAt(this.goals, time);
    if (this.leads.length === roomForScores) {
      this.leads = thinLeads(this.leads);
    }
    // The next score may need as many goals to undo the change.
    if (this.leads.length === roomForScores || this.goals.length + 2 * Math.abs(change) > this.goalLimit) {
      return false;
    }
    const first = countBefore(this.leads, time);
    this.leads.splice(first, countUpTo(this.leads, time) - first, { time, goals: home - away });
    if (change !== 0 || first === 0) {
      this.listGoals();
    }
    return true;
  }

  /**
   * Replaces a key for the same time. Keys posted in quick succession over an earlier stretch replace that stretch.
   * The first one ends a recording's track.
   */
  postBall(when: number, position: Vec3, carrier: Vec2, inPlay: boolean): void {
    const { ball, lastBallTime } = this;
    if (ball.length === this.ballLimit) {
      thinTrack(ball);
    }
    // In single precision, so that the same keys are kept as in the C runtime.
    const time = Math.fround(when);
    let first = countBefore(ball, time);
    const last = lastBallTime === undefined ? ball.length : countUpTo(ball, time);
    if (
      lastBallTime !== undefined &&
      first < ball.length &&
      time > lastBallTime &&
      time - lastBallTime <= ballRunSeconds
    ) {
      first = countUpTo(ball, lastBallTime);
    }
    ball.splice(first, last - first, {
      time,
      position: position.map(Math.fround) as Vec3,
      carrier: carrier.map(Math.fround) as Vec2,
      arc: 0,
      inPlay: Boolean(inPlay),
    });
    this.lastBallTime = time;
  }
}
