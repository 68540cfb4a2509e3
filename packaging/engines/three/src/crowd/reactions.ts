import { leastBy } from "../base/math";
import type { Region, Rule } from "../generated/manifest";
import { countUpTo } from "../match/ballTrack";
import type { Crowd } from "../pack/pack";
import type { MatchEvent, Side } from "../pack/records";

/** The start of one mode. */
export interface ModeChange {
  mode: number;
  since: number;
  /** The latest event that has started it or kept it going. */
  cause?: MatchEvent;
}

/** More changes than this within one blend cut the oldest blend short. */
export const blendCapacity = 8;

/** The rules that a region may follow, the strongest first. */
function rulesFor({ rules, modes, waveMode, waveTeam }: Crowd, { team, cards, passion }: Region): Rule[] {
  const joinsWaves = waveTeam < 0 || waveTeam === team;
  const mayEnter = (mode: number): unknown => (mode !== waveMode || joinsWaves) && (!modes[mode].cards || cards);
  return rules
    .filter(({ mode, minimumPassion }) => mayEnter(mode) && passion >= minimumPassion)
    .sort((one, other) => modes[other.mode].priority - modes[one.mode].priority);
}

/** The events in (from, to] in order of time, with the waves that come at the crowd's own interval. */
function causesWithin({ waveInterval }: Crowd, events: MatchEvent[], from: number, to: number): MatchEvent[] {
  const causes = events.slice(countUpTo(events, from), countUpTo(events, to));
  for (
    let lap = Math.max(1, Math.floor(from / waveInterval) + 1);
    waveInterval > 0 && lap * waveInterval <= to;
    ++lap
  ) {
    causes.push({ time: lap * waveInterval, kind: "wave", side: "none" });
  }
  return causes.sort((one, other) => one.time - other.time);
}

/** A region's latest modes, oldest first. The first is fully blended in. Its `team` is the one that it supports now. */
export function historyOf(crowd: Crowd, region: Region, side: Side, events: MatchEvent[], time: number): ModeChange[] {
  const { modes } = crowd;
  const history: ModeChange[] = [];
  /** The latest start of each mode, which outlasts and outranks its others. The newest comes first. */
  let starts: { mode: number; end: number; cause: MatchEvent }[] = [];
  let now = time - Math.max(...modes.map((mode) => mode.blend)) - crowd.personalDelay;

  /** Notes the mode at `now`, and returns when it ends. */
  function noteWinner(): number {
    const running = starts.filter(({ end }) => now < end);
    const winner = running.length > 0 ? leastBy(running, ({ mode }) => -modes[mode].priority) : undefined;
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

  const rules = rulesFor(crowd, region);
  for (const cause of causesWithin(crowd, events, now - Math.max(...modes.map((mode) => mode.duration)), time)) {
    const own = side === "none" || cause.side === "none" ? "neutral" : side === cause.side ? "for" : "against";
    const rule = rules.find(
      ({ event, relation }) => crowd.events[event] === cause.kind && [own, "any"].includes(relation),
    );
    if (rule) {
      advance(cause.time);
      const start = { mode: rule.mode, end: cause.time + modes[rule.mode].duration, cause };
      starts = [start, ...starts.filter(({ mode }) => mode !== rule.mode)];
    }
  }
  advance(time);
  noteWinner();
  return history.slice(-blendCapacity);
}
