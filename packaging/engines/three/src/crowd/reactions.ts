import type { Region } from "../generated/manifest";
import { countUpTo } from "../match/ballTrack";
import type { Crowd } from "../pack/pack";
import type { EventKind, MatchEvent, Side } from "../pack/records";

/** The start of one mode. */
export interface ModeChange {
  mode: number;
  since: number;
  /** The latest event that has started it or kept it going. */
  cause?: MatchEvent;
}

/** The latest start of one mode. */
interface Start {
  mode: number;
  priority: number;
  end: number;
  order: number;
  cause?: MatchEvent;
}

/** More changes than this within one blend cut the oldest blend short. */
export const blendCapacity = 8;

/** The mode with which a region answers an event, if any. */
function answerTo(crowd: Crowd, region: Region, side: Side, event: MatchEvent): number | undefined {
  const relation = side === "none" || event.side === "none" ? "neutral" : side === event.side ? "for" : "against";
  const joinsWaves = crowd.waveTeam < 0 || crowd.waveTeam === region.team;
  let chosen: number | undefined;
  for (const rule of crowd.rules) {
    const mode = crowd.modes[rule.mode];
    const applies = crowd.events[rule.event] === event.kind && (rule.relation === relation || rule.relation === "any");
    const mayEnter = (rule.mode !== crowd.waveMode || joinsWaves) && (!mode.cards || region.cards);
    if (applies && mayEnter && region.passion >= rule.minimumPassion) {
      chosen = chosen === undefined || mode.priority > crowd.modes[chosen].priority ? rule.mode : chosen;
    }
  }
  return chosen;
}

/** Visits the events in (from, to] in order of time, with the waves that come at the crowd's own interval. */
function forEachCause(
  { waveInterval }: Crowd,
  events: MatchEvent[],
  from: number,
  to: number,
  visit: (event: MatchEvent) => void,
): void {
  let lap = Math.max(1, Math.floor(from / waveInterval) + 1);
  const nextWave = (): number => (waveInterval > 0 ? lap * waveInterval : Infinity);
  for (const event of events.slice(countUpTo(events, from), countUpTo(events, to))) {
    for (; nextWave() < event.time; ++lap) {
      visit({ time: nextWave(), kind: "wave", side: "none" });
    }
    visit(event);
  }
  for (; nextWave() <= to; ++lap) {
    visit({ time: nextWave(), kind: "wave", side: "none" });
  }
}

/** A region's latest modes, oldest first. The first is fully blended in. Its `team` is the one that it supports now. */
export function historyOf(crowd: Crowd, region: Region, side: Side, events: MatchEvent[], time: number): ModeChange[] {
  const settled = time - Math.max(...crowd.modes.map((mode) => mode.blend)) - crowd.personalDelay;
  const from = settled - Math.max(...crowd.modes.map((mode) => mode.duration));
  // A mode lasts equally long each time, so its latest start outlasts and outranks the others.
  const latest: Start[] = crowd.modes.map(({ priority }, mode) => ({ mode, priority, end: -Infinity, order: 0 }));
  const history: ModeChange[] = [];
  let [now, order] = [settled, 0];

  /** Notes the mode at `now`, and returns when it ends. */
  function noteWinner(): number {
    let winner: Start | undefined;
    for (const candidate of latest) {
      if (
        now < candidate.end &&
        (!winner || (candidate.priority - winner.priority || candidate.order - winner.order) > 0)
      ) {
        winner = candidate;
      }
    }
    const mode = winner?.mode ?? crowd.restMode;
    if (history.at(-1)?.mode !== mode) {
      history.push({ mode, since: now });
    }
    history[history.length - 1].cause = winner?.cause;
    return winner?.end ?? Infinity;
  }

  /** No mode begins between `now` and `until`, so the winner changes only where it ends. */
  function advance(until: number): void {
    while (now < until) {
      now = Math.min(until, noteWinner());
    }
  }

  const answers = { home: new Map(), away: new Map(), none: new Map() } as Record<Side, Map<EventKind, number>>;
  forEachCause(crowd, events, from, time, (event) => {
    let mode = answers[event.side].get(event.kind);
    if (mode === undefined) {
      mode = answerTo(crowd, region, side, event) ?? -1;
      answers[event.side].set(event.kind, mode);
    }
    if (mode >= 0) {
      advance(event.time);
      Object.assign(latest[mode], { end: event.time + crowd.modes[mode].duration, order: ++order, cause: event });
    }
  });
  advance(time);
  noteWinner();
  return history.slice(-blendCapacity);
}
