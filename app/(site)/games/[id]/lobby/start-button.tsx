import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { FieldError } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { startGameAction } from "./actions";
import { useLobby } from "./lobby-context";

export function StartButton(look: ButtonLook): ReactElement {
  const { game, show } = useLobby();
  const form = useForm(() => show(startGameAction({ gameId: game.id, entropy: entropyFor(game) })));
  const notReady = game.invited.length > 0 || game.seats.every(({ kind }) => kind === "bot");
  return (
    <form {...form.props} className="grid gap-3 sm:max-w-64">
      <Button type="submit" disabled={notReady} pending={form.pending || game.startedAt !== null} {...look}>
        <Play /> Start the game
      </Button>
      <FieldError>{form.error}</FieldError>
    </form>
  );
}
