import { clamp, mix, smoothstep, unitColor, type Vec3 } from "../base/math";
import type { Mode, Region } from "../generated/manifest";
import type { LiveMatch } from "../match/liveMatch";
import type { Conditions, Crowd } from "../pack/pack";
import type { MatchEvent, Side } from "../pack/records";
import { fillAt } from "./attendance";
import { historyOf } from "./reactions";

/** A mode that is blending in. Passion and stance map its heights to `offset + gain * height`. */
export interface ModeBlend {
  mode: number;
  age: number;
  offset: number;
  gain: number;
}

export interface RegionFrame {
  /** Its latest modes, oldest first: all that may still be blending. */
  stages: ModeBlend[];
  /** Its latest mode, which tells a groan from a chant. */
  mode: number;
  /** The event that put it in that mode. Absent at rest. */
  cause?: MatchEvent;
  /** From 0 at rest to 1 at full passion in the mode that reaches highest. For the volume of its sound. */
  excitement: number;
  /** The share of its seats that are taken. */
  fill: number;
  primary: Vec3;
  secondary: Vec3;
  wearingShare: number;
}

/** In metres: the head of somebody who sits on the ground, and the least height of a mode for which they get up. */
const [groundHead, leastHeadToLeaveGround] = [0.92, 1.55];

function blendOf(crowd: Crowd, region: Region, mode: number, age: number): ModeBlend {
  const rest = crowd.modes[crowd.restMode].center;
  const { center, amplitude, cards } = crowd.modes[mode];
  const passion = mode === crowd.restMode || cards ? 1 : region.passion;
  const lift = region.stance === "standing" ? Math.max(0, crowd.standingHeight - rest) : 0;
  // Passion scales the way from rest. Those who stand are already up: they rise only past their own height.
  function heightFor(height: number): number {
    const seated = rest + passion * (height - rest);
    if (region.stance === "ground" && seated < leastHeadToLeaveGround) {
      return Math.min(seated, groundHead);
    }
    if (region.stance === "ground" || region.stance === "upright") {
      return Math.max(seated, crowd.standingHeight);
    }
    return seated + clamp(rest + lift - seated, 0, lift);
  }
  const travels = mode === crowd.waveMode && amplitude > 0;
  const pivot = travels ? center - amplitude : center;
  const gain = travels ? (heightFor(center + amplitude) - heightFor(pivot)) / (2 * amplitude) : passion;
  return { mode, age, offset: heightFor(pivot) - gain * pivot, gain };
}

function excitementOf(crowd: Crowd, stages: ModeBlend[]): number {
  const topOf = (mode: Mode): number => mode.center + mode.amplitude;
  const rest = topOf(crowd.modes[crowd.restMode]);
  const highest = Math.max(rest + 1e-3, ...crowd.modes.map(topOf));
  return stages.reduce((before, { mode, age }, index) => {
    const span = Math.max(crowd.modes[mode].blend + crowd.personalDelay, 1e-4);
    const reach = Math.max(0, topOf(crowd.modes[mode]) - rest) / (highest - rest);
    return mix(before, reach, index === 0 ? 1 : smoothstep(0, span, age));
  }, 0);
}

export function sideOf({ side, team }: Region, { homeTeam, awayTeam }: Conditions): Side {
  return side !== "none" || team < 0 ? side : team === homeTeam ? "home" : team === awayTeam ? "away" : "none";
}

export function regionFrame(
  crowd: Crowd,
  region: Region,
  match: LiveMatch,
  conditions: Conditions,
  time: number,
): RegionFrame {
  const side = sideOf(region, conditions);
  const team = { home: conditions.homeTeam, away: conditions.awayTeam, none: region.team }[region.side];
  const history = historyOf(crowd, { ...region, team }, side, match.events, time);
  const stages = history.map(({ mode, since }) => blendOf(crowd, region, mode, time - since));
  const kit = conditions.kits[team];
  return {
    stages,
    mode: stages[stages.length - 1].mode,
    cause: history[history.length - 1].cause,
    excitement: excitementOf(crowd, stages) * region.passion,
    fill: fillAt(crowd, region.occupancy * conditions.attendance, side, match.leads, time),
    primary: unitColor(kit?.primary ?? "#ffffff"),
    secondary: unitColor(kit?.secondary ?? "#ffffff"),
    wearingShare: kit ? region.passion ** 2 : 0,
  };
}
