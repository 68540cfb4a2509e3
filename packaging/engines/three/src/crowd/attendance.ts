import { clamp } from "../base/math";
import { countUpTo } from "../match/ballTrack";
import type { Crowd } from "../pack/pack";
import type { MatchEvent, Side } from "../pack/records";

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
