// What the page says over the picture.
import { byId, setText } from "./elements";

export function showProgress(loaded: number, total: number): void {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  setText("statusText", `Loading the pack… ${megabytes(loaded)}${total > 0 ? ` of ${megabytes(total)}` : ""} MB`);
  if (total > 0) {
    byId<HTMLProgressElement>("progress").value = loaded / total;
  }
}

export function showUploading(): void {
  setText("statusText", "Loading the pack into graphics memory…");
  byId("progress").removeAttribute("value");
}

export function showFailure({ message }: { message: string }): void {
  setText("statusText", `The pack cannot be played: ${message}`);
  byId("progress").hidden = true;
  byId("status").hidden = false;
}

export function hideStatus(): void {
  byId("status").hidden = true;
}

let noticeTimer: number | undefined;

/** Without `seconds`, it stays until the viewer next clicks or taps. */
export function showNotice(text: string, seconds?: number): void {
  setText("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = seconds && setTimeout(() => setText("notice", ""), 1000 * seconds);
}
