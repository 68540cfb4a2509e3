import { inPlan, type Vec2, type Vec3 } from "./base/math";
import { focusAt } from "./crowd/gaze";
import { regionFrame } from "./crowd/regionFrame";
import { crestAt } from "./crowd/waveCrest";
import { lightingOf } from "./match/lighting";
import { LiveMatch } from "./match/liveMatch";
import { conditionNames, demand, demandAll, seasons, type Conditions, type Pack } from "./pack/pack";
import { sides, type EventKind, type Side } from "./pack/records";
import type { Frame } from "./tables/frameTables";

const isWithin = (value: number, low: number, high: number): boolean =>
  Number.isFinite(value) && value >= low && value <= high;
const isIndex = (value: number, count: number): boolean => Number.isInteger(value) && isWithin(value, 0, count - 1);
const isPlace = (values: number[], axes = 3): boolean =>
  Array.from({ length: axes }, (_, axis) => values[axis]).every((value) => isWithin(value, -1e6, 1e6));

/** The most that each of these conditions may be. The least is 0. */
const mostOf = { attendance: 1, hour: 24, windStrength: 1, windGusts: 1 };

function demandTime(time: number): void {
  demand(isWithin(time, 0, 1e7), "the time must be from 0 to 10^7 seconds");
}

/**
 * Plays a pack, with the calls of the C runtime. It reads no clock and draws nothing: `PackView` draws its frames.
 * A call that throws has changed nothing.
 */
export class Player {
  private match!: LiveMatch;
  private now!: Conditions;

  constructor(readonly pack: Pack) {
    this.begin(0, false);
  }

  private inField([x, z]: Vec2): Vec2 {
    return inPlan(this.pack.crowd.field.toField([x, 0, z]));
  }

  /** Forgets all that was posted, and takes a scenario's conditions and kits. With `recorded`, its match too. */
  begin(scenario: number, recorded: boolean): void {
    demand(isIndex(scenario, this.pack.scenarios.length), "there is no such scenario");
    const chosen = this.pack.scenarios[scenario];
    this.now = Object.fromEntries(conditionNames.map((name) => [name, chosen[name]])) as Conditions;
    this.match = new LiveMatch(recorded ? chosen : undefined);
  }

  /**
   * In any order of time. `kind` is one of `pack.crowd.events`. `side` is the side that acts or, for a goal, that it
   * counts for. `place` is the X and Z in the pack's world where it happens: a wave starts at the seats nearest to it.
   */
  postEvent(time: number, kind: EventKind, side: Side = "none", place?: Vec2): void {
    demandTime(time);
    demand(this.pack.crowd.events.includes(kind), "there is no such event");
    demand(sides.includes(side), "there is no such side");
    demand(!place || isPlace(place, 2), "the place must be within 1,000 km");
    this.match.postEvent({ time, kind, side, place: place && this.inField(place) });
  }

  /** The score sets who leaves early. It holds until the next in time. Before the earliest, goals are counted. */
  postScore(time: number, home: number, away: number): void {
    demandTime(time);
    demand(isIndex(home, 10000) && isIndex(away, 10000), "a score must be a whole number under 10,000");
    this.match.postScore({ time, goals: home - away });
  }

  /**
   * A late key is put in its place and leaves newer ones alone. Keys posted at most 0.25 s apart replace any between
   * them. The first key ends a recorded match's track. `position` is in the world, wherever the field lies,
   * and `carrier` is the X and Z there of who has the ball.
   */
  postBall(time: number, position: Vec3, carrier: Vec2 = inPlan(position), inPlay = true): void {
    demandTime(time);
    demand(isPlace(position) && isPlace(carrier, 2), "the ball and its carrier must be within 1,000 km");
    const inField = { position: this.pack.crowd.field.toField(position), carrier: this.inField(carrier) };
    this.match.postBall({ time, ...inField, arc: 0, inPlay: Boolean(inPlay) });
  }

  getConditions(): Readonly<Conditions> {
    return this.now;
  }

  /** Changes show from the next `update`. */
  setConditions(changes: Partial<Omit<Conditions, "kits" | "indoors">>): void {
    const next = { ...this.now, ...changes };
    const isTeam = (team: number): boolean => isIndex(team + 1, this.pack.teams.length + 1);
    demand(isTeam(next.homeTeam) && isTeam(next.awayTeam), "there is no such team");
    for (const [name, most] of Object.entries(mostOf)) {
      demand(isWithin(next[name as keyof typeof mostOf], 0, most), `the ${name} must be from 0 to ${most}`);
    }
    demand(Number.isFinite(next.windDirection), "the windDirection must be a number");
    demand(seasons.includes(next.season), "there is no such season");
    demand(["clear", "overcast", "rain"].includes(next.weather), "there is no such weather");
    this.now = next;
  }

  /** Colours are sRGB, as "#rrggbb". */
  setKit(team: number, primary: string, secondary: string): void {
    demand(isIndex(team, this.pack.teams.length), "there is no such team");
    demandAll([primary, secondary], (color) => /^#[0-9a-f]{6}$/i.test(color), "a colour must be such as #c8202f");
    this.now = { ...this.now, kits: this.now.kits.with(team, { primary, secondary }) };
  }

  /**
   * Depends only on what was posted, the conditions and `time`, so time may run backwards. One frame serves every
   * camera. `eye` only gives the frame's `focus` for a crowd that faces the camera.
   */
  update(time: number, eye: Vec3 = [0, 0, 0]): Frame {
    demandTime(time);
    demand(isPlace(eye), "the eye must be within 1,000 km");
    const { pack, match, now: conditions } = this;
    return {
      time,
      conditions,
      light: lightingOf(conditions, pack.crowd.field),
      regions: pack.crowd.regions.map((region) => regionFrame(pack.crowd, region, match, conditions, time)),
      focus: focusAt(pack.crowd, match.ball, eye, time),
      crest: crestAt(pack.crowd, match.events, time),
    };
  }
}
