import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Names } from "@/components/game/names";
import { useNow } from "@/components/game/use-now";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { patience } from "@/lib/contracts/limits";
import { startGameAction } from "./actions";
import { useLobby } from "./lobby-context";

/** For the host, and for any player of a rematch that its host has long left unanswered. */
export function useMayStart(): boolean {
  const { game, isHost, isInvited } = useLobby();
  const now = useNow(5000) ?? 0;
  const hostIsAbsent = game.rematchOf !== null && game.invited.some(({ userId }) => userId === game.host?.userId);
  return isHost || (hostIsAbsent && !isInvited && now >= Date.parse(game.createdAt) + patience.rematch * 1000);
}

export function StartButton(): ReactElement {
  const t = useTranslations("lobby");
  const { game, viewerId, isInvited, show } = useLobby();
  const absent = game.invited.filter(({ userId }) => userId !== viewerId);
  // Only a button that says so starts without someone.
  const withoutAbsent = absent.length > 0;
  const form = useForm(() => show(startGameAction({ gameId: game.id, entropy: entropyFor(game), withoutAbsent })));
  const present = game.seats.length + Number(isInvited);
  const hasPerson = isInvited || game.seats.some(({ kind }) => kind !== "bot");
  const disabled = !hasPerson || (withoutAbsent && present < 2);
  return (
    <form {...form.props} className="grid gap-3">
      <Button
        type="submit"
        size="large"
        variant={present > 1 && !withoutAbsent ? "accent" : "plain"}
        disabled={disabled}
        pending={form.pending || game.startedAt !== null}
      >
        <Play className="rtl:-scale-x-100" />
        <span className="wrap-anywhere min-w-0">
          {withoutAbsent && !disabled ? t.rich("startWithout", { who: () => <Names of={absent} /> }) : t("start")}
        </span>
      </Button>
      <FieldError>{form.error}</FieldError>
    </form>
  );
}
