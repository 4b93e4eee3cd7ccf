export class DownloadError extends Error {}

/** A file that the build compressed, since a host may not. `count` hears of each part's bytes. */
export async function download(address: string, count?: (bytes: number) => void) {
  try {
    const { ok, status, body } = await fetch(address);
    if (!ok || !body) throw new Error(`status ${status}`);
    const counter = new TransformStream({
      transform(part, output) {
        count?.(part.length);
        output.enqueue(part);
      },
    });
    const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${address}: ${(error as Error).message}`);
  }
}
