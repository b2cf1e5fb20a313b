import type { Result } from "@/lib/contracts/result";
import { parseSetup, type SetupInput } from "@/lib/engine/setup";
import type { Analysis } from "@/lib/odds/analyse";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { compute } from "./compute";

export async function analyseSetup(
  caller: { id: string },
  input: SetupInput & { positions?: number[]; accuracy?: number },
): Promise<Result<Analysis>> {
  const allowed = await checkLimit("costly", caller.id);
  if (!allowed.ok) return allowed;
  const setup = parseSetup(input);
  if (!setup.ok) return setup;
  return compute(
    { name: "analyse", input: { setup: { ...setup.value, accuracy: input.accuracy }, positions: input.positions } },
    "request",
  );
}
