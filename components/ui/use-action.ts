import { useSay } from "@/components/i18n/use-say";
import { type Call, useCall } from "./use-call";

export type ActionState = Pick<Call, "run" | "pending"> & { error: string | undefined };

/** Calls a server action from a button, where there is no form. */
export function useAction(): ActionState {
  const { run, pending, outcome } = useCall();
  const say = useSay();
  return { run, pending, error: outcome && outcome !== "done" ? say(outcome) : undefined };
}
