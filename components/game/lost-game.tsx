import { DoorOpen, LogIn } from "lucide-react";
import type { ReactElement } from "react";
import { SiteFrame } from "@/components/site/site-frame";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { LiveGame } from "@/lib/client/game-query";
import { withReturnPath } from "@/lib/contracts/return-path";

type Props = { reason: NonNullable<LiveGame["lost"]>; gameId: string; watching: boolean };

/** In place of a game that was on screen and may no longer be seen. */
export function LostGame({ reason, gameId, watching }: Props): ReactElement {
  const signIn = (
    <ButtonLink variant="accent" href={withReturnPath("/sign-in", `/games/${gameId}`)}>
      Sign in
    </ButtonLink>
  );
  return (
    <SiteFrame>
      {!watching && <title>Snakes and Ladders</title>}
      <div role="alert">
        {reason === "signed-out" && !watching ? (
          <EmptyState heading="h1" icon={<LogIn />} title="You are signed out" action={signIn}>
            Your game is safe. Sign in to carry on, or as a guest open the invite link again.
          </EmptyState>
        ) : (
          <EmptyState
            heading="h1"
            icon={<DoorOpen />}
            title={watching ? "This link has been turned off" : "You are no longer in this game"}
            action={<ButtonLink href="/">Go home</ButtonLink>}
          >
            {watching
              ? "Ask the host for a new one."
              : "The host has removed you, or given your seat to another device."}
          </EmptyState>
        )}
      </div>
    </SiteFrame>
  );
}
