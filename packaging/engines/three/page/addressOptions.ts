// The options in the page's address, as in `?scenario=Derby&camera=Aerial&time=40&hour=21`. Each list and slider of
// the control bar takes the option that has its id.

const options = (): URLSearchParams => new URLSearchParams(location.search);

export const hasOption = (id: string): boolean => options().has(id);

/** A `time` may be minutes:seconds, and an `hour` hours:minutes. */
export function numberOption(id: string): number {
  const text = options().get(id) ?? "";
  const sixtieths = text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  if (Number.isNaN(sixtieths)) {
    throw new Error(`the ${id} in the address, “${text}”, is not a number.`);
  }
  return id === "hour" && text.includes(":") ? sixtieths / 60 : sixtieths;
}

/** Which of `items` the option names, in any letter case. Without the option it is the first. */
export function indexOption(id: string, items: { name: string }[]): number {
  const wanted = options().get(id)?.toLowerCase();
  const index = items.findIndex(({ name }) => name.toLowerCase() === wanted);
  if (wanted !== undefined && index < 0) {
    throw new Error(`the address names the ${id} “${wanted}”. There are: ${items.map(({ name }) => name).join(", ")}.`);
  }
  return Math.max(0, index);
}

/** Keeps the options that `values` leaves undefined. */
export function writeOptions(values: Record<string, string | number | undefined>): void {
  const address = options();
  for (const [id, value] of Object.entries(values)) {
    if (value !== undefined) {
      address.set(id, String(value));
    }
  }
  history.replaceState(null, "", `?${address}`);
}
