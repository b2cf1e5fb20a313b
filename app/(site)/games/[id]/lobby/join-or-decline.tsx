import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import type { Game } from "@/lib/contracts/game";
import { declineGameAction, joinGameAction } from "./actions";

type Props = { game: Game; onJoined: (game: Game) => void; onDeclined: () => void };

export function JoinOrDecline({ game, onJoined, onDeclined }: Props): ReactElement {
  const t = useTranslations("lobby");
  const join = useForm(
    () => joinGameAction({ gameId: game.id, entropy: entropyFor(game) }),
    (update) => onJoined(update.game),
  );
  const decline = useForm(() => declineGameAction({ gameId: game.id }), onDeclined);
  return (
    <div className="relative z-2 grid grid-cols-[auto_1fr] gap-3 [&>p]:col-span-2">
      <form {...decline.props}>
        <Button type="submit" pending={decline.pending}>
          {t("decline")}
        </Button>
      </form>
      <form {...join.props}>
        <Button type="submit" variant="accent" pending={join.pending} className="w-full sm:min-w-36">
          {t("join")}
        </Button>
      </form>
      <FieldError>{join.error ?? decline.error}</FieldError>
    </div>
  );
}
