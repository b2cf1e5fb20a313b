import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenPicker } from "@/components/site/token-picker";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import type { Seat } from "@/lib/contracts/game";
import { ok, type Result } from "@/lib/contracts/result";
import { sameToken } from "@/lib/contracts/tokens";
import { pickTokenAction, removePlayerAction, renamePlayerAction } from "./actions";
import { type LobbyState, useLobby } from "./lobby-context";

type Powers = Record<"pickToken" | "rename" | "remove", boolean>;

/** What to offer for a seat. The server decides what is allowed. */
export function powersOver({ kind, userId }: Seat, { viewerId, isHost }: LobbyState): Powers {
  const mine = userId === viewerId;
  const inCharge = isHost || (mine && kind === "local");
  return {
    pickToken: mine || (isHost && kind === "bot"),
    rename: inCharge && kind !== "user",
    remove: inCharge && (!mine || kind === "local"),
  };
}

export function SeatForm({ seat, onDone }: { seat: Seat; onDone: () => void }): ReactElement {
  const t = useTranslations("lobby.seat");
  const common = useTranslations("common");
  const lobby = useLobby();
  const { game, show } = lobby;
  const may = powersOver(seat, lobby);
  const target = { gameId: game.id, seatId: seat.id };
  const [token, setToken] = useState(seat.token);
  const removal = useAction();
  const form = useForm(async ({ name = seat.name }): Promise<Result<unknown>> => {
    const renamed = name === seat.name ? ok(null) : await show(renamePlayerAction({ ...target, name }));
    if (!renamed.ok || !may.pickToken || sameToken(token, seat.token)) return renamed;
    return show(pickTokenAction({ ...target, token }));
  }, onDone);

  return (
    <form {...form.props} className="space-y-4">
      {may.rename && (
        <Field name="name" label={t("name")} dir="auto" defaultValue={seat.name} error={form.errorFor("name")} />
      )}
      {may.pickToken && (
        <TokenPicker
          value={token}
          onChange={setToken}
          name={seat.name}
          taken={game.seats.filter(({ id }) => id !== seat.id).map((other) => other.token)}
        />
      )}
      <Notice tone="error">{form.error ?? removal.error}</Notice>
      <div className="flex flex-wrap gap-3 *:grow">
        {may.remove && (
          <Button
            variant="danger"
            pending={removal.pending}
            onClick={() => removal.run(() => show(removePlayerAction(target)))}
          >
            {t("remove")}
          </Button>
        )}
        {(may.rename || may.pickToken) && (
          <Button type="submit" variant="accent" pending={form.pending}>
            {common("save")}
          </Button>
        )}
      </div>
    </form>
  );
}
