import { Bot, Smartphone } from "lucide-react";
import { type ReactElement, useState } from "react";
import { InviteField } from "@/components/invitations/invite-field";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { addBotAction, addLocalPlayerAction, invitePeopleAction } from "./actions";
import { useLobby } from "./lobby-context";

function InviteForm({ known }: { known: Invitee[] }): ReactElement {
  const { game, show } = useLobby();
  const [typed, setTyped] = useState("");
  const form = useForm(
    ({ invite = "" }) => show(invitePeopleAction({ gameId: game.id, invite: [invite] })),
    () => setTyped(""),
  );
  const present = new Set([...game.seats, ...game.invited].map(({ userId }) => userId));
  return (
    <form {...form.props} className="mb-4 grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2.5">
      <InviteField
        value={typed}
        onChange={setTyped}
        known={known.filter(({ id }) => !present.has(id))}
        error={form.errorFor("invite") ?? form.error}
      />
      <Button type="submit" pending={form.pending} className="mt-7 max-sm:px-3">
        Invite
      </Button>
    </form>
  );
}

function LocalPlayerForm({ onDone }: { onDone: () => void }): ReactElement {
  const { game, show } = useLobby();
  const form = useForm(({ name = "" }) => show(addLocalPlayerAction({ gameId: game.id, name })), onDone);
  return (
    <form {...form.props} className="grid gap-4">
      <Field
        name="name"
        label="Their name"
        hint="They get their own token, and roll on your screen."
        autoComplete="off"
        error={form.errorFor("name") ?? form.error}
      />
      <Button type="submit" variant="accent" pending={form.pending}>
        Add
      </Button>
    </form>
  );
}

export function AddPlayers({ known }: { known: Invitee[] }): ReactElement {
  const { game, isHost, show } = useLobby();
  const bot = useAction();
  const [naming, setNaming] = useState(false);
  // Skill only counts where there is a die to choose.
  const levels = game.rules.choice === "pick-one" ? (["easy", "hard"] as const) : [undefined];
  return (
    <Card title="Add players">
      {isHost && <InviteForm known={known} />}
      <div className="flex flex-wrap gap-3 *:grow">
        {isHost &&
          levels.map((botLevel) => (
            <Button
              key={botLevel ?? "any"}
              size="small"
              onClick={() => bot.run(() => show(addBotAction({ gameId: game.id, botLevel })))}
            >
              <Bot /> Add a computer player{botLevel && ` (${botLevel})`}
            </Button>
          ))}
        <Button size="small" onClick={() => setNaming(true)}>
          <Smartphone /> Add someone on this device
        </Button>
      </div>
      <Notice tone="error" className="mt-3">
        {bot.error}
      </Notice>
      <Dialog open={naming} onClose={() => setNaming(false)} title="Who is playing with you?">
        <LocalPlayerForm onDone={() => setNaming(false)} />
      </Dialog>
    </Card>
  );
}
