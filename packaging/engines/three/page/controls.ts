import type { EventKind, Side } from "../src/pack/records";
import type { Cameras } from "./cameras";
import type { Rehearsal } from "./rehearsal";

export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

const clockOf = (time: number): string => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;

/** The bar under the picture. The address may set it, as in `?scenario=Derby&camera=Aerial&time=40&hour=21`. */
export class Controls {
  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly cameras: Cameras,
    changed: () => void,
  ) {
    const { pack, player } = rehearsal;
    const asked = new URLSearchParams(location.search);
    const named = (id: string, items: { name: string }[]): number => {
      byId<HTMLSelectElement>(id).prepend(...items.map(({ name }, index) => new Option(name, String(index))));
      return Math.max(
        0,
        items.findIndex(({ name }) => name.toLowerCase() === asked.get(id)?.toLowerCase()),
      );
    };
    const setters: Record<string, (value: number) => void> = {
      scenario: (value) => rehearsal.begin(value),
      camera: (value) => (cameras.chosen = value),
      time: (value) => (rehearsal.time = value),
      hour: (hour) => player.setConditions({ hour }),
      attendance: (attendance) => player.setConditions({ attendance }),
      wind: (windStrength) => player.setConditions({ windStrength }),
    };
    setters.scenario(named("scenario", pack.scenarios));
    setters.camera(named("camera", cameras.choices));
    rehearsal.playing = !asked.has("time");
    this.show();
    for (const [id, set] of Object.entries(setters)) {
      const input = byId(id);
      input.addEventListener("input", () => set(Number(input.value)));
      if (input.type === "range" && asked.has(id)) {
        input.value = asked.get(id) ?? "";
        set(Number(input.value));
      }
    }
    byId("play").addEventListener("click", () => (rehearsal.playing = !rehearsal.playing));
    for (const button of document.querySelectorAll<HTMLElement>("[data-event]")) {
      button.addEventListener("click", () => {
        rehearsal.fire(button.dataset.event as EventKind, button.dataset.side as Side);
        rehearsal.playing = true;
      });
    }
    ["input", "click"].forEach((type) => byId("bar").addEventListener(type, changed));
    byId("bar").hidden = asked.has("bare");
  }

  show(): void {
    const { pack, player, scenario, time, duration, playing, score } = this.rehearsal;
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
      attendanceShown: `${Math.round(100 * attendance)}%`,
    };
    Object.entries(texts).forEach(([id, text]) => byId(id).textContent !== text && (byId(id).textContent = text));
  }
}
