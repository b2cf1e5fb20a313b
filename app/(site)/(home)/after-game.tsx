import { Clapperboard, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { rematch } from "@/app/(board)/games/[id]/actions";
import { joinGameAction } from "@/app/(site)/games/[id]/lobby/actions";
import { useRematch } from "@/components/invitations/use-rematch";
import { Button, ButtonLink } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import type { Game } from "@/lib/contracts/game";

/** A rematch that exists has a card of its own, so only a new one is offered here. */
export function AfterGame({ game, viewerId }: { game: Game; viewerId: string }): ReactElement {
  const t = useTranslations("home.card");
  const { step, play, pending, error } = useRematch(game, viewerId, { rematch, joinRematch: joinGameAction });
  return (
    <div className="flex flex-wrap items-center gap-x-1 gap-y-1.5 pt-1 *:relative *:z-2 [&>p]:w-full">
      {step === "offer" && (
        // A form, so that a press made before the scripts have loaded still counts.
        <form action={play}>
          <Button type="submit" size="small" pending={pending}>
            <RotateCcw /> {t("rematch")}
          </Button>
        </form>
      )}
      <ButtonLink href={`/games/${game.id}/replay`} size="small" variant="quiet">
        <Clapperboard /> {t("replay")}
      </ButtonLink>
      <FieldError>{error}</FieldError>
    </div>
  );
}
