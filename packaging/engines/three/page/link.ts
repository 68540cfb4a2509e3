// The options in the page's address, as in `?scenario=Derby&camera=Aerial&time=40&hour=21`. docs/exporting.md lists them.
import type { MatchEvent, Side, Vec3 } from "../src/index";
import type { Cameras } from "./cameras";
import { latestTime, mostFiredEvents, type Playback } from "./playback";
import { quoted } from "./wording";
import { distance } from "./vectors";

/** In metres from the origin. */
const farthest = 2e5;
/** The options that set a condition. Each has a slider with the same id. */
export const conditionOptions = [
  { id: "hour", condition: "hour", most: 24 },
  { id: "attendance", condition: "attendance", most: 1 },
  { id: "wind", condition: "windStrength", most: 1 },
] as const;
const flags = ["fast", "bare"] as const;

const options = (): URLSearchParams => new URLSearchParams(location.search);

export const hasFlag = (flag: (typeof flags)[number]): boolean => options().has(flag);

/** A number past either end gives that end. */
function numberIn(text: string, least: number, most: number): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) {
    throw new Error(`${quoted(text)} is not a number`);
  }
  return Math.max(least, Math.min(Number(text), most));
}

/** From seconds, minutes:seconds or hours:minutes:seconds. */
const secondsIn = (text: string): number =>
  Math.min(
    text.split(":").reduce((sum, part) => 60 * sum + numberIn(part, 0, latestTime), 0),
    latestTime,
  );

function pointIn(text: string): Vec3 {
  const numbers = text.split(",").map((part) => numberIn(part, -farthest, farthest));
  if (numbers.length !== 3) {
    throw new Error(`${quoted(text)} is not three numbers`);
  }
  return numbers as Vec3;
}

/** In any letter case, unless one of `names` matches exactly. */
function indexIn(text: string, names: readonly string[]): number {
  const index = names.includes(text)
    ? names.indexOf(text)
    : names.findIndex((name) => name.toLowerCase() === text.toLowerCase());
  if (index < 0) {
    throw new Error(`the pack has none called ${quoted(text)}`);
  }
  return index;
}

/** From `TIME,NAME`, `TIME,NAME,SIDE` or `TIME,NAME,SIDE,X,Z`. The name may have commas. */
function eventIn(text: string, names: readonly string[]): MatchEvent {
  const parts = /^([^,]*),(.+?)(?:,(home|away|none)(?:,([-\d.]+),([-\d.]+))?)?$/is.exec(text);
  if (!parts) {
    throw new Error(`${quoted(text)} is not a time and a name`);
  }
  const [, time, name, side = "none", x, z] = parts;
  return {
    time: secondsIn(time),
    kind: names[indexIn(name, names)],
    side: side.toLowerCase() as Side,
    place: x ? [numberIn(x, -farthest, farthest), numberIn(z, -farthest, farthest)] : undefined,
  };
}

/** Shows what the page's address names. It leaves out the parts that it cannot read, and returns why. */
export function openLink(playback: Playback, cameras: Cameras): string[] {
  const { pack, player } = playback;
  const faults: string[] = [];
  function read<Value>(id: string, parse: (text: string) => Value, text = options().get(id)): Value | undefined {
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      faults.push(`The link's “${id}” is ignored, because ${(error as Error).message}.`);
      return undefined;
    }
  }
  const among = (items: { name: string }[]) => (text: string) =>
    indexIn(
      text,
      items.map(({ name }) => name),
    );

  playback.begin(read("scenario", among(pack.scenarios)) ?? 0);
  cameras.chosen = read("camera", among(cameras.choices)) ?? 0;
  for (const { id, condition, most } of conditionOptions) {
    const value = read(id, (text) =>
      id === "hour" && text.includes(":") ? secondsIn(text) / 60 : numberIn(text, 0, most),
    );
    if (value !== undefined) {
      player.setConditions({ [condition]: Math.min(value, most) });
    }
  }
  const events = options().getAll("event");
  for (const text of events.slice(0, mostFiredEvents)) {
    read("event", () => playback.fire(eventIn(text, pack.crowd.events)), text);
  }
  if (events.length > mostFiredEvents) {
    faults.push(`The link's events after the first ${mostFiredEvents} are ignored.`);
  }
  playback.seek(read("time", secondsIn) ?? 0);
  playback.playing = !options().has("time");

  const [leastFov, mostFov, leastDistance] = [0.1, 170, 0.01];
  const [eye, target] = [read("eye", pointIn), read("target", pointIn)];
  const fov = read("fov", (text) => numberIn(text, leastFov, mostFov));
  if (eye && target && distance(eye, target) >= leastDistance) {
    cameras.orbitFrom({ eye, target, fov: fov ?? cameras.viewAt(playback.time).fov });
  } else if (eye || target) {
    faults.push("The link's view is ignored, because it needs an “eye” and a “target” that are apart.");
  }
  return faults;
}

/** The address that opens the picture that shows now. */
export function linkTo({ scenario, time, player, fired }: Playback, cameras: Cameras): string {
  const textOf = (...numbers: number[]): string => numbers.map((number) => Number(number.toFixed(4))).join(",");
  const query = new URLSearchParams({ scenario: scenario.name });
  if (cameras.chosen < 0) {
    const { eye, target, fov } = cameras.viewAt(time);
    query.set("eye", textOf(...eye));
    query.set("target", textOf(...target));
    query.set("fov", textOf(fov));
  } else {
    query.set("camera", cameras.choices[cameras.chosen].name);
  }
  query.set("time", textOf(time));
  for (const { id, condition } of conditionOptions) {
    const value = player.getConditions()[condition];
    if (value !== scenario[condition] || (id === "hour" && scenario.viewerClock)) {
      query.set(id, textOf(value));
    }
  }
  for (const { time: when, kind, side, place = [] } of fired) {
    query.append("event", [textOf(when), kind, side, ...place].join(","));
  }
  // Commas need no escape in a query, and are easier to read without.
  return new URL(`?${[String(query).replaceAll("%2C", ","), ...flags.filter(hasFlag)].join("&")}`, location.href).href;
}
