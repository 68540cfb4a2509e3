import type { Region } from "../generated/manifest";
import { countUpTo } from "../match";
import { clamp } from "../math";
import type { Crowd } from "../pack/pack";
import type { MatchEvent, Side } from "../pack/records";

/** A stretch of one mode. */
export interface Spell {
  mode: number;
  since: number;
}

/** More changes than this within one blend cut the oldest blend short. */
export const stageCapacity = 8;

/** The mode with which a region answers an event, if any. */
function answerTo(crowd: Crowd, region: Region, side: Side, event: MatchEvent): number | undefined {
  const relation = side === "none" || event.side === "none" ? "neutral" : side === event.side ? "for" : "against";
  const joinsWaves = crowd.waveTeam < 0 || crowd.waveTeam === region.team;
  let chosen: number | undefined;
  for (const rule of crowd.rules) {
    const mode = crowd.modes[rule.mode];
    const applies = rule.event === event.kind && (rule.relation === relation || rule.relation === "any");
    const mayEnter = (rule.mode !== crowd.waveMode || joinsWaves) && (!mode.cards || region.cards);
    if (applies && mayEnter && region.passion >= rule.minimumPassion) {
      chosen = chosen === undefined || mode.priority > crowd.modes[chosen].priority ? rule.mode : chosen;
    }
  }
  return chosen;
}

/** A region's latest modes, oldest first. The first is fully blended in. */
export function historyOf(crowd: Crowd, region: Region, side: Side, events: MatchEvent[], time: number): Spell[] {
  const settled = time - Math.max(...crowd.modes.map((mode) => mode.blend)) - crowd.personalDelay;
  const from = settled - Math.max(...crowd.modes.map((mode) => mode.duration));
  const causes = events.slice(countUpTo(events, from), countUpTo(events, time));
  const interval = crowd.waveInterval;
  for (let lap = Math.max(1, Math.floor(from / interval) + 1); interval > 0 && lap * interval <= time; ++lap) {
    causes.push({ time: lap * interval, kind: "wave", side: "none" });
  }
  const spells = causes.flatMap((event) => {
    const mode = answerTo(crowd, region, side, event);
    return mode === undefined ? [] : [{ mode, since: event.time, until: event.time + crowd.modes[mode].duration }];
  });
  const priorityOf = (spell: Spell): number => crowd.modes[spell.mode].priority;
  spells.sort((a, b) => priorityOf(a) - priorityOf(b) || a.since - b.since);
  const modeAt = (when: number): number =>
    spells.findLast(({ since, until }) => since <= when && when < until)?.mode ?? crowd.restMode;

  const history = [{ mode: modeAt(settled), since: settled }];
  // The winner can change only where a spell begins or ends.
  for (const edge of spells.flatMap(({ since, until }) => [since, until]).sort((a, b) => a - b)) {
    if (edge > settled && edge <= time && modeAt(edge) !== history[history.length - 1].mode) {
      history.push({ mode: modeAt(edge), since: edge });
    }
  }
  return history.slice(-stageCapacity);
}

/** The share of a region's seats that are taken. It moves towards what the score calls for at a set rate. */
export function fillAt(crowd: Crowd, occupancy: number, side: Side, goals: MatchEvent[], time: number): number {
  let [fill, since, lead] = [occupancy, 0, 0];
  function advance(until: number): void {
    // Neutrals take any lead as a reason to go.
    const deficit = side === "none" ? Math.abs(lead) - 1 : -lead;
    const wanted =
      deficit >= crowd.leavingMargin
        ? occupancy * (1 - crowd.leavingShare) ** (deficit - crowd.leavingMargin + 1)
        : Math.min(1, occupancy * (1 + crowd.arrivingShare));
    const reach = (crowd.attendanceRate / 60) * Math.max(0, until - since);
    fill += clamp(wanted - fill, -reach, reach);
    since = until;
  }
  for (const goal of goals.slice(0, countUpTo(goals, time))) {
    advance(goal.time);
    lead += goal.side === (side === "none" ? "home" : side) ? 1 : -1;
  }
  advance(time);
  return fill;
}
