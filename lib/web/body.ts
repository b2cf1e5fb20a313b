import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";

function tooLarge(): Failure {
  return fail("too_large", "failures.tooLarge", { values: { kilobytes: limits.bodyBytes / 1024 } });
}

/** Stops reading at the limit, whatever length the request claims. */
export async function readBytes(request: Request): Promise<Result<Uint8Array>> {
  if (Number(request.headers.get("content-length")) > limits.bodyBytes) return tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    length += part.value.length;
    if (length > limits.bodyBytes) return tooLarge();
    chunks.push(part.value);
  }
  return ok(Buffer.concat(chunks));
}
