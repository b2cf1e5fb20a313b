import { type Call, useCall } from "./use-call";

export type ActionState = Pick<Call, "run" | "pending"> & { error: string | undefined };

/** Calls a server action from a button, where there is no form. */
export function useAction(): ActionState {
  const { run, pending, outcome } = useCall();
  return { run, pending, error: outcome === "done" ? undefined : outcome?.message };
}
