export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

/** Leaves an element that has the text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}
