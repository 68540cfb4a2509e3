import { demand, namingFile, type Bytes, type Pack } from "./pack";
import { mostPackBytes } from "./packArchive";
import { readListedFiles, readPack } from "./packReader";

/** Is told how many bytes have come, and how many there are in all, or 0 while that is unknown. */
export type Progress = (loaded: number, total: number) => void;

async function download(
  url: string,
  mostBytes: number,
  onChunk: (bytes: number, stated: number) => void,
): Promise<Bytes> {
  // A file keeps its name from one export to the next, so a cached one may be stale.
  const { ok, status, headers, body } = await fetch(url, { cache: "no-cache" });
  demand(ok && body, `the server answers ${status}`);
  const stated = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  let size = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, next) {
      if ((size += chunk.length) > mostBytes) {
        return next.terminate();
      }
      onChunk(chunk.length, stated);
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(body.pipeThrough(counter)).arrayBuffer();
  demand(size <= mostBytes, `holds more than ${mostBytes} bytes; it is too large or from another export`);
  return new Uint8Array(bytes);
}

/** Reads the archive at `url` if its name ends in .gspack or .zip, and otherwise the folder there. */
export function fetchPack(url: string, onProgress: Progress = () => {}): Promise<Pack> {
  let [loaded, total] = [0, 0];
  if (/\.(gspack|zip)($|[?#])/i.test(url)) {
    const onChunk = (bytes: number, stated: number): void => onProgress((loaded += bytes), stated);
    return namingFile(url, async () => readPack(await download(url, mostPackBytes, onChunk)));
  }
  return readListedFiles((name, size) => {
    // All the listed files are asked for before the first of them comes.
    total += size ?? 0;
    const onChunk = (bytes: number): void => onProgress((loaded += size ? bytes : 0), total);
    return download(`${url.replace(/\/$/, "")}/${name}`, size ?? mostPackBytes, onChunk);
  });
}
