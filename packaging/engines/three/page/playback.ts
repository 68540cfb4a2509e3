import type { Vec2 } from "../src/base/math";
import { countUpTo } from "../src/match/ballTrack";
import type { Pack, Scenario } from "../src/pack/pack";
import { sides, type EventKind, type MatchEvent, type Side } from "../src/pack/records";
import { Player } from "../src/player";

/** A scenario being watched: its clock, and the events that the viewer has added to it. */
export class Playback {
  readonly player: Player;
  scenario: Scenario;
  time = 0;
  playing = true;
  private addedEvents: MatchEvent[] = [];

  constructor(readonly pack: Pack) {
    this.player = new Player(pack);
    this.scenario = pack.scenarios[0];
  }

  begin(scenario: number): void {
    this.player.begin(scenario, true);
    this.scenario = this.pack.scenarios[scenario];
    this.addedEvents = [];
    this.time = 0;
    if (this.scenario.viewerClock) {
      const now = new Date();
      this.player.setConditions({ hour: now.getHours() + now.getMinutes() / 60 });
    }
  }

  /** With time after the last event for the crowd to react. */
  get duration(): number {
    return Math.max(this.scenario.ball.at(-1)?.time ?? 0, this.scenario.events.at(-1)?.time ?? 0, 240) + 60;
  }

  advance(seconds: number): void {
    this.time = Math.min(this.time + (this.playing ? seconds : 0), this.duration);
  }

  addEvent(kind: EventKind, side: Side): void {
    this.player.postEvent(this.time, kind, side);
    this.addedEvents.push({ time: this.time, kind, side });
  }

  /** The times of one side's goals, in order. */
  goals(side: number, events = [...this.scenario.events, ...this.addedEvents]): number[] {
    const goals = events.filter((event) => event.kind === "goal" && event.side === sides[side]);
    return goals.map(({ time }) => time).sort((one, other) => one - other);
  }

  get score(): Vec2 {
    const { scores } = this.scenario;
    const recorded = scores[countUpTo(scores, this.time) - 1]?.score ?? [0, 0];
    const scoreOf = (side: number): number =>
      recorded[side] +
      this.goals(side, scores.length > 0 ? this.addedEvents : undefined).filter((time) => time <= this.time).length;
    return [scoreOf(0), scoreOf(1)];
  }
}
