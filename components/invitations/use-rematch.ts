import { useRouter } from "next/navigation";
import { useAction } from "@/components/ui/use-action";
import { entropyFor } from "@/lib/client/dice-entropy";
import type { Game, GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";

type Answer = Promise<Result<GameUpdate>>;

type Actions = {
  rematch: (input: { gameId: string }) => Answer;
  joinRematch: (input: { gameId: string; entropy: string }) => Answer;
};

/** Whether a person can offer a rematch, join one, go to one that they have joined, or has no part in it. */
function rematchStep({ rematch }: Pick<Game, "rematch">, userId: string): "offer" | "join" | "go" | "none" {
  if (!rematch) return "offer";
  if (rematch.invited.includes(userId)) return "join";
  return rematch.joined.includes(userId) || rematch.hostId === userId ? "go" : "none";
}

export type Rematch = {
  step: ReturnType<typeof rematchStep>;
  play: () => void;
  /** Opens the rematch's settings without joining it yet, so that it can't start meanwhile. */
  change: () => void;
  pending: boolean;
  error: string | undefined;
};

export function useRematch(game: Game, userId: string, actions: Actions): Rematch {
  const { run, pending, error } = useAction();
  const router = useRouter();
  const offer = (): Answer => actions.rematch({ gameId: game.id });

  // Two calls, because this browser's entropy may only be sent once it has the new game's commitment.
  async function offerAndJoin(): Answer {
    const offered = await offer();
    if (!offered.ok || !offered.value.game.invited.some((person) => person.userId === userId)) return offered;
    return actions.joinRematch({ gameId: offered.value.game.id, entropy: entropyFor(offered.value.game) });
  }

  return {
    // One's own offer arrives a moment before it is joined, and isn't an invitation.
    step: pending ? "offer" : rematchStep(game, userId),
    play: () =>
      run(offerAndJoin, ({ game: next }) => router.push(`/games/${next.id}${next.startedAt ? "" : "/lobby"}`)),
    change: () => run(offer, ({ game: next }) => router.push(`/games/${next.id}/lobby?change`)),
    pending,
    error,
  };
}
