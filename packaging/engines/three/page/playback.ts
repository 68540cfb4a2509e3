import { countUpTo, Player, sides, type MatchEvent, type Pack, type Scenario, type Vec2 } from "../src/index";

/** So many fit in a link that any web server takes. */
export const mostFiredEvents = 100;
/** The longest match, in seconds, whose events a link may name. */
export const latestTime = 1e6;

/** A scenario being watched: its clock, and the events that the viewer has fired in it. */
export class Playback {
  readonly player: Player;
  scenario: Scenario;
  /** In whole milliseconds, so that a link holds it exactly. */
  time = 0;
  playing = true;
  /** In the order of their firing. */
  fired: MatchEvent[] = [];
  /** The recorded and the fired ones, in order of time. */
  events: MatchEvent[] = [];

  constructor(readonly pack: Pack) {
    this.player = new Player(pack);
    this.scenario = pack.scenarios[0];
  }

  begin(scenario: number): void {
    this.player.begin(scenario, true);
    this.scenario = this.pack.scenarios[scenario];
    this.fired = [];
    this.events = this.scenario.events;
    this.time = 0;
    if (this.scenario.viewerClock) {
      const now = new Date();
      this.player.setConditions({ hour: now.getHours() + now.getMinutes() / 60 });
    }
  }

  /** With time after the last event for the crowd to react. */
  get duration(): number {
    return Math.max(this.scenario.ball.at(-1)?.time ?? 0, this.events.at(-1)?.time ?? 0, 240) + 60;
  }

  seek(time: number): void {
    this.time = Math.round(1000 * Math.max(0, Math.min(time, this.duration))) / 1000;
  }

  /** What `events` would be if `event` were fired. */
  eventsWith(event: MatchEvent): MatchEvent[] {
    return [...this.events, event].sort((one, other) => one.time - other.time);
  }

  fire(event: MatchEvent): void {
    const place = event.place && this.pack.crowd.field.toWorld([event.place[0], 0, event.place[1]]);
    this.player.postEvent(event.time, event.kind, event.side, place && [place[0], place[2]]);
    this.fired.push(event);
    this.events = this.eventsWith(event);
  }

  /** Keeps the time and the conditions. */
  clearFired(): void {
    const [time, conditions] = [this.time, this.player.getConditions()];
    this.begin(this.pack.scenarios.indexOf(this.scenario));
    this.player.setConditions(conditions);
    this.seek(time);
  }

  /** The times of one side's goals among `events`. */
  goals(side: number, events = this.events): number[] {
    return events.filter((event) => event.kind === "goal" && event.side === sides[side]).map(({ time }) => time);
  }

  get score(): Vec2 {
    const { scores } = this.scenario;
    const recorded = scores[countUpTo(scores, this.time) - 1]?.score ?? [0, 0];
    const scoreOf = (side: number): number =>
      recorded[side] +
      this.goals(side, scores.length > 0 ? this.fired : this.events).filter((time) => time <= this.time).length;
    return [scoreOf(0), scoreOf(1)];
  }
}
