import { RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { entropyFor } from "@/lib/client/dice-entropy";
import type { GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import { useActor, useScene } from "../scene";

export function RematchButton(): ReactElement {
  const { game } = useScene();
  const { userId, actions } = useActor();
  const { run, pending, error } = useAction();
  const router = useRouter();

  // Two calls, because this browser's entropy may only be sent once it has the new game's commitment.
  async function offerAndJoin(): Promise<Result<GameUpdate>> {
    const offer = await actions.rematch({ gameId: game.id });
    if (!offer.ok || !offer.value.game.invited.some((person) => person.userId === userId)) return offer;
    return actions.joinRematch({ gameId: offer.value.game.id, entropy: entropyFor(offer.value.game) });
  }

  function goTo({ game: next }: GameUpdate): void {
    router.push(next.status === "lobby" ? `/games/${next.id}/lobby` : `/games/${next.id}`);
  }

  return (
    <div className="col-span-2 grid gap-1.5 short:col-span-1">
      <Notice tone="error">{error}</Notice>
      <p role="status" className="text-center font-bold empty:absolute">
        {game.rematch && !pending && (
          <>
            <bdi>{game.rematch.offeredBy}</bdi> wants a rematch!
          </>
        )}
      </p>
      <Button
        variant="accent"
        size="large"
        className="w-full short:min-h-11 short:px-2 short:py-0 short:text-base"
        pending={pending}
        onClick={() => run(offerAndJoin, goTo)}
      >
        <RotateCcw /> {game.rematch && !pending ? "Join the rematch" : "Rematch"}
      </Button>
    </div>
  );
}
