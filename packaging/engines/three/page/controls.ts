import type { EventKind, Side } from "../src/pack/records";
import type { Cameras } from "./cameras";
import type { Playback } from "./playback";

export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

/** Seconds from a goal's mark on the slider to the goal. */
const leadIn = 4;

const clockOf = (time: number): string => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;

/** A `time` may be minutes:seconds, and an `hour` hours:minutes. */
function numberIn(text: string, id: string): number {
  const sixtieths = text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  if (Number.isNaN(sixtieths)) {
    throw new Error(`the ${id} in the address, “${text}”, is not a number.`);
  }
  return id === "hour" && text.includes(":") ? sixtieths / 60 : sixtieths;
}

/** The bar under the picture. The address may set it, as in `?scenario=Derby&camera=Aerial&time=40&hour=21`. */
export class Controls {
  constructor(
    private readonly playback: Playback,
    private readonly cameras: Cameras,
    changed: () => void,
  ) {
    const { pack, player } = playback;
    const asked = new URLSearchParams(location.search);
    const named = (id: string, items: { name: string }[]): number => {
      byId<HTMLSelectElement>(id).prepend(...items.map(({ name }, index) => new Option(name, String(index))));
      const wanted = asked.get(id)?.toLowerCase();
      const index = items.findIndex(({ name }) => name.toLowerCase() === wanted);
      if (wanted !== undefined && index < 0) {
        throw new Error(
          `the address names the ${id} “${wanted}”. There are: ${items.map(({ name }) => name).join(", ")}.`,
        );
      }
      return Math.max(0, index);
    };
    const setters: Record<string, (value: number) => void> = {
      scenario: (value) => {
        playback.begin(value);
        const goals = [...playback.goals(0), ...playback.goals(1)];
        byId("goals").replaceChildren(...goals.map((time) => new Option("", String(Math.max(0, time - leadIn)))));
      },
      camera: (value) => (cameras.chosen = value),
      time: (value) => (playback.time = value),
      hour: (hour) => player.setConditions({ hour }),
      attendance: (attendance) => player.setConditions({ attendance }),
      wind: (windStrength) => player.setConditions({ windStrength }),
    };
    setters.scenario(named("scenario", pack.scenarios));
    setters.camera(named("camera", cameras.choices));
    playback.playing = !asked.has("time");
    this.show();
    for (const [id, set] of Object.entries(setters)) {
      const input = byId(id);
      input.addEventListener("input", () => set(Number(input.value)));
      if (input.type === "range" && asked.has(id)) {
        input.value = String(numberIn(asked.get(id) ?? "", id));
        set(Number(input.value));
      }
    }
    byId("play").addEventListener("click", () => (playback.playing = !playback.playing));
    for (const button of document.querySelectorAll<HTMLElement>("[data-event]")) {
      button.addEventListener("click", () => {
        playback.addEvent(button.dataset.event as EventKind, button.dataset.side as Side);
        playback.playing = true;
      });
    }
    ["input", "click"].forEach((type) => byId("bar").addEventListener(type, changed));
    ["change", "click"].forEach((type) => byId("bar").addEventListener(type, () => this.updateAddress()));
    byId("bar").hidden = asked.has("bare");
  }

  private updateAddress(): void {
    const { scenario, time, player } = this.playback;
    const { hour, attendance, windStrength } = player.getConditions();
    const address = new URLSearchParams(location.search);
    const camera = this.cameras.chosen < 0 ? undefined : this.cameras.choices[this.cameras.chosen].name;
    const shown = { scenario: scenario.name, camera, time: time.toFixed(1), hour, attendance, wind: windStrength };
    for (const [id, value] of Object.entries(shown)) {
      if (value !== undefined) {
        address.set(id, String(value));
      }
    }
    history.replaceState(null, "", `?${address}`);
  }

  show(): void {
    const { pack, player, scenario, time, duration, playing, score } = this.playback;
    const { hour, attendance, windStrength } = player.getConditions();
    byId("time").max = String(duration);
    const values = {
      scenario: pack.scenarios.indexOf(scenario),
      camera: this.cameras.chosen,
      time,
      hour,
      attendance,
      wind: windStrength,
    };
    for (const [id, value] of Object.entries(values)) {
      // Setting a list closes it, even to the value that it has.
      if (byId(id).value !== String(value)) {
        byId(id).value = String(value);
      }
    }
    const texts = {
      play: playing ? "Pause" : "Play",
      clock: clockOf(time),
      score: score.join(" – "),
      hourShown: clockOf(60 * hour),
      windShown: `${Math.round(100 * windStrength)}%`,
      attendanceShown: `${Math.round(100 * attendance)}%`,
    };
    Object.entries(texts).forEach(([id, text]) => byId(id).textContent !== text && (byId(id).textContent = text));
  }
}
