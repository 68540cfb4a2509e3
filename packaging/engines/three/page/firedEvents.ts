import type { PerspectiveCamera } from "three";
import { leastBy } from "../src/base/math";
import { Player, type Frame, type MatchEvent, type Side, type Vec2 } from "../src/index";
import type { Cameras } from "./cameras";
import type { Playback } from "./playback";
import { leadSeats, offCenter, sampleSeats, seatsInView, type SampledSeat } from "./seatsInView";
import { clockOf, eventText, quoted } from "./wording";

/** How long the page says that an event has no answer, in seconds of the match. */
const remarkSeconds = 6;

/** Fires the viewer's events where they can be seen, and says why one cannot be. */
export class FiredEvents {
  private readonly seats: SampledSeat[];
  private readonly answers = new WeakMap<MatchEvent, (number | undefined)[]>();

  constructor(
    private readonly playback: Playback,
    private readonly cameras: Cameras,
  ) {
    this.seats = sampleSeats(playback.pack);
  }

  /** For each region, the mode that `event` starts when nothing else happens. */
  private answersTo(event: MatchEvent): (number | undefined)[] {
    let modes = this.answers.get(event);
    if (!modes) {
      const { pack, scenario } = this.playback;
      const alone = new Player(pack);
      alone.begin(pack.scenarios.indexOf(scenario), false);
      alone.postEvent(0, event.kind, event.side);
      modes = alone.update(0).regions.map(({ cause, mode }) => cause && mode);
      this.answers.set(event, modes);
    }
    return modes;
  }

  /** Where the wave that `event` starts, if any, must begin so as to cross the picture. In field space. */
  private waveStart(event: MatchEvent): Vec2 | undefined {
    const { modes, waveMode, waveKind, waveLap, waveSpeed, personalDelay, field } = this.playback.pack.crowd;
    const answers = this.answersTo(event);
    const { regions } = this.playback.player.update(event.time);
    const joining = this.seats.filter(({ region }) => answers[region] === waveMode && regions[region].fill > 0);
    if (joining.length === 0) {
      return undefined;
    }
    const [afterDirectorsCut, innerReach, longestRunUp] = [1.5, 0.7, 0.1];
    const camera = this.cameras.cameraAt(event.time + afterDirectorsCut, this.playback.eventsWith(event));
    const inner = seatsInView(joining, camera, innerReach);
    const middle = leastBy(inner.length > 0 ? inner : joining, (seat) => offCenter(seat, camera));
    const turnsPastMiddle = ({ wave }: SampledSeat): number => wave - middle.wave - Math.round(wave - middle.wave);
    // The crest moves while the wave blends in, and would have left a close view by then.
    const lapSeconds = waveKind === "ring" ? modes[waveMode].period : waveLap / waveSpeed;
    const blendTurns = (modes[waveMode].blend + personalDelay / 2) / lapSeconds;
    const start = Math.min(-blendTurns, ...inner.map(turnsPastMiddle).filter((turns) => turns > -longestRunUp));
    // A wave that starts before the picture comes into it, but one that starts past it does not.
    const pastWeight = 4;
    const lead = leastBy(leadSeats(this.playback.pack), (seat) => {
      const turnsPastStart = turnsPastMiddle(seat) - start;
      return Math.max(pastWeight * turnsPastStart, -turnsPastStart);
    });
    const [x, , z] = field.toField(lead.head);
    // To the centimetre, so that a link holds it exactly.
    return [Math.round(100 * x) / 100, Math.round(100 * z) / 100];
  }

  fire(kind: string, side: Side): void {
    const event = { time: this.playback.time, kind, side };
    this.playback.fire({ ...event, place: this.waveStart(event) });
  }

  /** Why the latest fired event does not show in `frame`, or only in part. Empty if it shows, or is over. */
  obstacleIn({ time, regions }: Frame, camera: PerspectiveCamera): string {
    const { crowd } = this.playback.pack;
    const event = this.playback.events.findLast((each) => each.time <= time && this.playback.fired.includes(each));
    if (!event) {
      return "";
    }
    const [answers, age, subject] = [this.answersTo(event), time - event.time, `The ${eventText(event)}`];
    const lasts = (mode?: number): boolean => mode !== undefined && age < crowd.modes[mode].duration;
    if (!answers.some(lasts)) {
      const isUnanswered = answers.every((mode) => mode === undefined);
      return isUnanswered && age < remarkSeconds ? `${subject} starts no mode, because no rule applies to it.` : "";
    }
    const reacting = this.seats.filter(({ region }) => lasts(answers[region]) && regions[region].fill > 0);
    const seen = seatsInView(reacting, camera);
    const relevant = seen.length > 0 ? seen : reacting;
    const outranked = relevant.filter(({ region }) => regions[region].mode !== answers[region]);
    if (outranked.length > 0) {
      const { region } = leastBy(outranked, (seat) => -crowd.modes[regions[seat.region].mode].priority);
      const { mode, cause = event } = regions[region];
      const { name, duration } = crowd.modes[mode];
      const where = outranked.length < relevant.length ? ` in the region ${quoted(crowd.regions[region].name)}` : "";
      const until = clockOf(Math.ceil(cause.time + duration));
      return `${subject} is outranked${where} until ${until} by the mode ${quoted(name)}, from the ${eventText(cause)}.`;
    }
    if (seen.length > 0 || age >= remarkSeconds) {
      return "";
    }
    const names = [...new Set(reacting.map(({ region }) => quoted(crowd.regions[region].name)))];
    const mostNames = 3;
    return names.length > 0
      ? `${subject} shows out of view, in regions such as ${names.slice(0, mostNames).join(", ")}.`
      : `${subject} does not show, because the seats that would react are empty.`;
  }
}
