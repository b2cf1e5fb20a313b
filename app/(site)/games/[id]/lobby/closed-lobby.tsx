import { DoorClosed } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { withReturnPath } from "@/lib/contracts/return-path";

const reasons = {
  cancelled: { title: "This game was called off", words: "It never started, so nobody won or lost." },
  gone: { title: "You are no longer in this game", words: "If that is a mistake, ask the host to invite you again." },
  "signed-out": { title: "You are signed out", words: "Sign in, or open the invite link again if you are a guest." },
};

export function ClosedLobby({ reason, gameId }: { reason: keyof typeof reasons; gameId: string }): ReactElement {
  const signedOut = reason === "signed-out";
  return (
    <div role="status">
      <EmptyState
        heading="h1"
        icon={<DoorClosed />}
        title={reasons[reason].title}
        action={
          <ButtonLink variant="accent" href={signedOut ? withReturnPath("/sign-in", `/games/${gameId}/lobby`) : "/"}>
            {signedOut ? "Sign in" : "Back to your games"}
          </ButtonLink>
        }
      >
        {reasons[reason].words}
      </EmptyState>
    </div>
  );
}
