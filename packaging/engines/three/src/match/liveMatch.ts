import { mix } from "../base/math";
import { demand } from "../pack/pack";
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
const scoreIsFull = "the score has changed too often; begin clears it";

/** The home side's lead from some time on, which is all that attendance follows. */
export interface Lead {
  time: number;
  goals: number;
}

/** How many of `list`, which is in order of time, come before `time`. */
const countBefore = (list: readonly { time: number }[], time: number): number =>
  list.findLastIndex((item) => item.time < time) + 1;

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
  const [from, at, to] = [before, key, after].map(({ position, carrier }) => [position[0], position[2], ...carrier]);
  const offsets = at.map((value, axis) => Math.abs(mix(from[axis], to[axis], part) - value));
  return Math.max(...offsets, before.inPlay === key.inPlay ? 0 : changeOfPlay);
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
  let last: Lead | undefined;
  return leads.filter((lead) => {
    last = last && lead.goals === last.goals && lead.time - last.time < gap ? last : lead;
    return last === lead;
  });
}

/**
 * A match that a game posts as it is played, in any order of time. A list that is full is thinned from end to end, so
 * the whole match can still be replayed. The C runtime's `LiveMatch` does the same.
 */
export class LiveMatch {
  events: MatchEvent[];
  readonly ball: BallKey[];
  /** Each change of the lead: by `goals` until the first of `scores`, and then by those. */
  leads: Lead[] = [];
  private goals: MatchEvent[];
  private scores: Lead[] = [];
  /** The time of the key that was posted last. */
  private lastBallTime?: number;

  constructor(private readonly recorded: { events: MatchEvent[]; ball: BallKey[] } = { events: [], ball: [] }) {
    this.events = [...recorded.events];
    this.ball = [...recorded.ball];
    this.goals = recorded.events;
    this.listLeads();
  }

  private countsAsGoal({ kind, side, time }: MatchEvent): boolean {
    return kind === "goal" && side !== "none" && time < (this.scores[0]?.time ?? Infinity);
  }

  private listLeads(): void {
    this.goals = this.goals.filter((event) => this.countsAsGoal(event));
    let lead = 0;
    const counted = this.goals.map(({ time, side }) => ({ time, goals: (lead += side === "home" ? 1 : -1) }));
    this.leads = [...counted, ...this.scores].filter(({ goals }, at, all) => goals !== (all[at - 1]?.goals ?? 0));
  }

  /** A goal counts towards the score unless a score is posted for its time or earlier. */
  postEvent(event: MatchEvent): void {
    if (this.countsAsGoal(event)) {
      demand(this.goals.length < this.recorded.events.length + roomForScores, scoreIsFull);
      this.goals.splice(countUpTo(this.goals, event.time), 0, event);
      this.listLeads();
    }
    if (this.events.length === this.recorded.events.length + roomForPosts) {
      this.events = thinEvents(this.events);
    }
    this.events.splice(countUpTo(this.events, event.time), 0, event);
  }

  /** Holds until the next score in time, and replaces one for the same time. */
  postScore({ time, goals }: Lead): void {
    if (this.scores.length === roomForScores) {
      this.scores = thinLeads(this.scores);
    }
    demand(this.scores.length < roomForScores, scoreIsFull);
    const [first, end] = [countBefore(this.scores, time), countUpTo(this.scores, time)];
    const isNews = goals !== this.scores[end - 1]?.goals;
    this.scores.splice(first, end - first, { time, goals });
    if (isNews) {
      this.listLeads();
    }
  }

  /**
   * Replaces a key for the same time. Keys posted in quick succession over an earlier stretch replace that stretch.
   * The first one ends a recording's track.
   */
  postBall(key: BallKey): void {
    const { ball, lastBallTime: last } = this;
    if (ball.length === this.recorded.ball.length + roomForPosts) {
      thinTrack(ball);
    }
    // In single precision, as in the C runtime.
    const time = (this.lastBallTime = Math.fround(key.time));
    const before = countBefore(ball, time);
    const isInRun = last !== undefined && before < ball.length && time > last && time - last <= ballRunSeconds;
    const first = isInRun ? countUpTo(ball, last) : before;
    const end = last === undefined ? ball.length : countUpTo(ball, time);
    ball.splice(first, end - first, { ...key, time });
  }
}
