import { sides, type Conditions, type MatchEvent, type Pack } from "../src/index";

/** Minutes and seconds, or hours and minutes. */
export const clockOf = (sixtieths: number): string =>
  `${Math.floor(sixtieths / 60)}:${String(Math.floor(sixtieths % 60)).padStart(2, "0")}`;

/** Such as "home goal at 0:20". */
export const eventText = ({ side, kind, time }: MatchEvent): string =>
  `${side === "none" ? "" : `${side} `}${kind} at ${clockOf(time)}`;

/** The name of the home team, 0, or of the away team, 1. */
export const teamName = ({ teams }: Pack, { homeTeam, awayTeam }: Conditions, side: number): string =>
  teams[side === 0 ? homeTeam : awayTeam] ?? sides[side];

/** In quotation marks, and cut short if it would fill the screen. */
export function quoted(text: string): string {
  const mostLetters = 40;
  const letters = [...text];
  return `“${letters.slice(0, mostLetters).join("")}${letters.length > mostLetters ? "…" : ""}”`;
}
