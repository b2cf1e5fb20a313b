import { useQueryClient } from "@tanstack/react-query";
import { useAction } from "@/components/ui/use-action";
import type { Send } from "@/components/ui/use-call";
import { takeUpdate } from "@/lib/client/updates";
import type { GameUpdate } from "@/lib/contracts/game";

export type Change = {
  run: (send: Send<GameUpdate>, onDone?: () => void) => void;
  pending: boolean;
  error: string | undefined;
};

/** Calls an action that changes the game, and shows the game that it answers with. */
export function useChange(): Change {
  const client = useQueryClient();
  const { run, ...state } = useAction();
  return {
    ...state,
    run: (send, onDone) =>
      run(send, (update) => {
        takeUpdate(client, update);
        onDone?.();
      }),
  };
}
