import { fract, leastBy } from "../base/math";
import { countUpTo } from "../match/ballTrack";
import { blockTexel, type Crowd } from "../pack/pack";
import type { MatchEvent } from "../pack/records";

/** In turns round the ground. It keeps time with the match's clock, unless the wave was started at a place. */
export function crestAt(crowd: Crowd, events: MatchEvent[], time: number): number {
  const wave = crowd.modes[crowd.waveMode];
  if (!wave) {
    return 0;
  }
  const lapSeconds = crowd.waveKind === "ring" ? wave.period : crowd.waveLap / crowd.waveSpeed;
  const starters = crowd.rules.filter(({ mode }) => mode === crowd.waveMode).map(({ event }) => crowd.events[event]);
  // The wave still shows while the resting mode blends in over it.
  const earliest = time - wave.duration - crowd.modes[crowd.restMode].blend - crowd.personalDelay;
  const recent = events.slice(countUpTo(events, earliest), countUpTo(events, time));
  const start = recent.findLast(({ kind }) => starters.includes(kind));
  if (!start?.place || crowd.seats.length === 0) {
    return fract(time / lapSeconds);
  }
  const [x, , z] = crowd.field.toWorld([start.place[0], 0, start.place[1]]);
  const leads = crowd.blocks.flatMap(({ seatCount }, block) =>
    seatCount > 0 ? [blockTexel(crowd, block, "lead")] : [],
  );
  const [, , , along] = leastBy(leads, (lead) => Math.hypot(lead[0] - x, lead[2] - z));
  return fract(along + (time - start.time) / lapSeconds);
}
