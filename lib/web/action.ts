import { unstable_rethrow } from "next/navigation";
import type { z } from "zod";
import { parseInput } from "@/lib/contracts/input";
import type { Result } from "@/lib/contracts/result";
import { signedOut, type Viewer } from "@/lib/server/accounts/viewer";
import { failureFor } from "@/lib/server/platform/guard";
import { currentViewer } from "./viewer";
import { worded } from "./worded";

export type Action<Schema extends z.ZodType, Value> = (input: z.input<Schema>) => Promise<Result<Value>>;

type UseCase<Caller, Schema extends z.ZodType, Value> = (
  viewer: Caller,
  input: z.output<Schema>,
) => Promise<Result<Value>>;

/** Turns what is thrown into a failure, and words any failure in the caller's language. */
async function guarded<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
  const result = await work().catch((error: unknown) => {
    // redirect() and notFound() work by throwing.
    unstable_rethrow(error);
    return failureFor(error);
  });
  return worded(result);
}

/** A server action that a signed-out visitor may call too. */
export function openAction<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: UseCase<Viewer | null, Schema, Value>,
): Action<Schema, Value> {
  return (input) =>
    guarded(async () => {
      const parsed = parseInput(schema, input);
      return parsed.ok ? run(await currentViewer(), parsed.value) : parsed;
    });
}

/** Every server action is a public POST, so each one checks its caller and its input here. */
export function action<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: UseCase<Viewer, Schema, Value>,
): Action<Schema, Value> {
  return (input) =>
    guarded(async () => {
      const viewer = await currentViewer();
      if (!viewer) return signedOut();
      const parsed = parseInput(schema, input);
      return parsed.ok ? run(viewer, parsed.value) : parsed;
    });
}
