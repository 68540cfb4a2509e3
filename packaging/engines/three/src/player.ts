import { inPlan, type Vec2, type Vec3 } from "./base/math";
import { crowdFrame } from "./crowd/crowdFrame";
import { lightingOf } from "./match/lighting";
import { LiveMatch } from "./match/liveMatch";
import { windAt } from "./match/wind";
import { demand, seasons, type Block, type Conditions, type Pack } from "./pack/pack";
import { sides, type EventKind, type Side } from "./pack/records";
import type { Frame } from "./tables/frameTables";
import { leafNormal, spectatorsOf, swayed, type Spectator } from "./tables/readBack";

const isWithin = (value: number, low: number, high: number): boolean =>
  Number.isFinite(value) && value >= low && value <= high;
const isIndex = (value: number, count: number): boolean => Number.isInteger(value) && isWithin(value, 0, count - 1);
const isPlace = (values: number[], axes = 3): boolean =>
  Array.from({ length: axes }, (_, axis) => values[axis]).every((value) => isWithin(value, -1e6, 1e6));
const scoreIsFull = "the score has changed too often; begin clears it";

function demandTime(time: number): void {
  demand(isWithin(time, 0, 1e7), "the time must be from 0 to 10^7 seconds");
}

/**
 * Plays a pack, with the calls of the C runtime. It reads no clock and draws nothing: `PackView` draws its frames.
 * A call that throws has changed nothing.
 */
export class Player {
  private match = new LiveMatch();
  private now: Conditions;
  private frame?: Frame;
  /** Of the latest frame. */
  private readonly spectators = new Map<Block, Spectator[]>();

  constructor(readonly pack: Pack) {
    this.now = this.conditionsOf(0);
  }

  private conditionsOf(scenario: number): Conditions {
    demand(isIndex(scenario, this.pack.scenarios.length), "there is no such scenario");
    const { kits, homeTeam, awayTeam, attendance, hour, season, weather, ...rest } = this.pack.scenarios[scenario];
    const { windStrength, windDirection, windGusts, indoors } = rest;
    return {
      kits,
      homeTeam,
      awayTeam,
      attendance,
      hour,
      season,
      weather,
      windStrength,
      windDirection,
      windGusts,
      indoors,
    };
  }

  /** Forgets all that was posted, and takes a scenario's conditions and kits. With `recorded`, its match too. */
  begin(scenario: number, recorded: boolean): void {
    this.now = this.conditionsOf(scenario);
    const { events, ball } = this.pack.scenarios[scenario];
    this.match = recorded ? new LiveMatch(events, ball) : new LiveMatch();
  }

  /**
   * In any order of time. `kind` is one of `pack.crowd.events`. `side` is the side that acts or, for a goal, that it
   * counts for. `place` is the X and Z in the pack's world where it happens: a wave starts at the seats nearest to it.
   */
  postEvent(time: number, kind: EventKind, side: Side = "none", place?: Vec2): void {
    demandTime(time);
    const { events, field } = this.pack.crowd;
    demand(events.includes(kind), "there is no such event");
    demand(sides.includes(side), "there is no such side");
    demand(!place || isPlace(place, 2), "the place must be within 1,000 km");
    const inField = place && inPlan(field.toField([place[0], 0, place[1]]));
    demand(this.match.postEvent({ time, kind, side, place: inField }), scoreIsFull);
  }

  /** The score sets who leaves early. It holds until the next in time. Before the earliest, goals are counted. */
  postScore(time: number, home: number, away: number): void {
    demandTime(time);
    demand(isIndex(home, 10000) && isIndex(away, 10000), "a score must be a whole number under 10,000");
    demand(this.match.postScore(time, home, away), scoreIsFull);
  }

  /**
   * A late key is put in its place and leaves newer ones alone. Keys posted at most 0.25 s apart replace any between
   * them. The first key ends a recorded match's track. `position` is in the world, wherever the field lies,
   * and `carrier` is the X and Z there of who has the ball.
   */
  postBall(time: number, position: Vec3, carrier: Vec2 = inPlan(position), inPlay = true): void {
    demandTime(time);
    demand(isPlace(position) && isPlace(carrier, 2), "the ball and its carrier must be within 1,000 km");
    const { field } = this.pack.crowd;
    this.match.postBall(time, field.toField(position), inPlan(field.toField([carrier[0], 0, carrier[1]])), inPlay);
  }

  getConditions(): Readonly<Conditions> {
    return this.now;
  }

  /** Changes show from the next `update`. */
  setConditions(changes: Partial<Omit<Conditions, "kits" | "indoors">>): void {
    const next = { ...this.now, ...changes };
    const isTeam = (team: number): boolean => isIndex(team + 1, this.pack.teams.length + 1);
    demand(isTeam(next.homeTeam) && isTeam(next.awayTeam), "there is no such team");
    demand(isWithin(next.attendance, 0, 1), "the attendance must be from 0 to 1");
    demand(isWithin(next.hour, 0, 24), "the hour must be from 0 to 24");
    demand(
      seasons.includes(next.season) && ["clear", "overcast", "rain"].includes(next.weather),
      "there is no such season or weather",
    );
    demand(
      isWithin(next.windStrength, 0, 1) && isWithin(next.windGusts, 0, 1) && Number.isFinite(next.windDirection),
      "the wind's strength and gusts must be from 0 to 1, and its direction a number",
    );
    this.now = next;
  }

  /** Colours are sRGB, as "#rrggbb". */
  setKit(team: number, primary: string, secondary: string): void {
    demand(isIndex(team, this.pack.teams.length), "there is no such team");
    demand(
      [primary, secondary].every((color) => /^#[0-9a-f]{6}$/i.test(color)),
      "a colour must be such as #c8202f",
    );
    this.now = {
      ...this.now,
      kits: this.now.kits.map((kit, index) => (index === team ? { primary, secondary } : kit)),
    };
  }

  /**
   * Depends only on what was posted, the conditions and `time`, so time may run backwards. One frame serves every
   * camera. `eye` is only where `getSpectator` looks from.
   */
  update(time: number, eye: Vec3 = [0, 0, 0]): Frame {
    demandTime(time);
    demand(isPlace(eye), "the eye must be within 1,000 km");
    const conditions = this.now;
    const crowd = crowdFrame(this.pack.crowd, this.match, conditions, time, eye);
    this.frame = {
      ...crowd,
      time,
      eye,
      conditions,
      light: lightingOf(conditions, this.pack.crowd.field),
      wind: windAt(conditions, time),
    };
    this.spectators.clear();
    return this.frame;
  }

  /** This and the next two calls wait for the GPU, so they need a browser and are too slow for every frame. */
  getSpectator(seat: number): Spectator {
    const { crowd } = this.pack;
    const block = crowd.blocks.find(({ firstSeat, seatCount }) => isIndex(seat - firstSeat, seatCount));
    demand(this.frame, "update must come first");
    demand(block, "there is no such seat");
    const spectators = this.spectators.get(block) ?? spectatorsOf(this.pack, this.frame, block);
    this.spectators.set(block, spectators);
    return spectators[seat - block.firstSeat];
  }

  /** Without wind, for an eye that looks at the tree's origin. All in the tree's own space. */
  getLeafNormal(species: number, group: number, leaf: number, eye: Vec3): Vec3 {
    const leaves = this.pack.species[species]?.groups[group];
    demand(leaves && isIndex(leaf, leaves.leaves.length), "there is no such leaf");
    demand(isPlace(eye), "the eye must be within 1,000 km");
    return leafNormal(this.pack.species[species], group, leaf, eye);
  }

  /** Where the frame's wind takes a point of a tree, in its own space. */
  sway(tree: number, point: Vec3): Vec3 {
    demand(this.frame, "update must come first");
    demand(this.pack.trees[tree], "there is no such tree");
    demand(isPlace(point), "the point must be within 1,000 km");
    return swayed(this.pack, this.frame, tree, point);
  }
}
