import { clamp } from "../base/math";
import { countUpTo } from "../match/ballTrack";
import type { Lead } from "../match/liveMatch";
import type { Crowd } from "../pack/pack";
import type { Side } from "../pack/records";

/** The share of a region's seats that are taken. It moves towards what the score calls for at a set rate. */
export function fillAt(crowd: Crowd, occupancy: number, side: Side, leads: Lead[], time: number): number {
  const stretches = [{ time: 0, goals: 0 }, ...leads.slice(0, countUpTo(leads, time))];
  return stretches.reduce((fill, { time: since, goals }, index) => {
    // Neutrals take any lead as a reason to go.
    const deficit = { home: -goals, away: goals, none: Math.abs(goals) - 1 }[side];
    const wanted =
      deficit >= crowd.leavingMargin
        ? occupancy * (1 - crowd.leavingShare) ** (deficit - crowd.leavingMargin + 1)
        : Math.min(1, occupancy * (1 + crowd.arrivingShare));
    const reach = (crowd.attendanceRate / 60) * ((stretches[index + 1]?.time ?? time) - since);
    return fill + clamp(wanted - fill, -reach, reach);
  }, occupancy);
}
