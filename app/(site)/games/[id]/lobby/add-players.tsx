import { Bot, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { type Invited, InviteField } from "@/components/invitations/invite-field";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { offersChoices } from "@/lib/engine/traits";
import { addBotAction, addLocalPlayerAction, invitePeopleAction } from "./actions";
import { useLobby } from "./lobby-context";

const NOBODY: Invited = { typed: "", guestIds: [] };

function InviteForm({ known }: { known: Invitee[] }): ReactElement {
  const t = useTranslations("lobby.add");
  const { game, show } = useLobby();
  const [invited, setInvited] = useState(NOBODY);
  const form = useForm(
    ({ invite = "" }) => show(invitePeopleAction({ gameId: game.id, invite: [invite], inviteIds: invited.guestIds })),
    () => setInvited(NOBODY),
  );
  const present = new Set([...game.seats, ...game.invited].map(({ userId }) => userId));
  return (
    <form
      {...form.props}
      className="mb-4 grid grid-cols-[minmax(0,1fr)] items-start gap-2.5 min-[400px]:grid-cols-[minmax(0,1fr)_auto]"
    >
      <InviteField
        value={invited}
        onChange={setInvited}
        known={known.filter(({ id }) => !present.has(id))}
        error={form.errorFor("invite") ?? form.error}
      />
      <Button type="submit" pending={form.pending} className="max-sm:px-3 min-[400px]:mt-7">
        {t("invite")}
      </Button>
    </form>
  );
}

function LocalPlayerForm({ onDone }: { onDone: () => void }): ReactElement {
  const t = useTranslations("lobby.add");
  const common = useTranslations("common");
  const { game, show } = useLobby();
  const form = useForm(
    ({ name = "" }, attempt) => show(addLocalPlayerAction({ gameId: game.id, name }, attempt)),
    onDone,
  );
  return (
    <form {...form.props} className="grid gap-4">
      <Field
        name="name"
        label={t("localName")}
        dir="auto"
        hint={t("localHint")}
        error={form.errorFor("name") ?? form.error}
      />
      <Button type="submit" variant="accent" pending={form.pending}>
        {common("add")}
      </Button>
    </form>
  );
}

export function AddPlayers({ known }: { known: Invitee[] }): ReactElement {
  const { game, isHost, show } = useLobby();
  const t = useTranslations("lobby.add");
  const bot = useAction();
  const [naming, setNaming] = useState(false);
  const levels = offersChoices(game.rules) ? (["easy", "hard"] as const) : [undefined];
  return (
    <Panel title={t("title")}>
      {isHost && <InviteForm known={known} />}
      <div className="flex flex-wrap gap-3 *:grow">
        {isHost &&
          levels.map((botLevel) => (
            <Button
              key={botLevel ?? "any"}
              size="small"
              onClick={() => bot.run((attempt) => show(addBotAction({ gameId: game.id, botLevel }, attempt)))}
            >
              <Bot /> {t("bot", { level: botLevel ?? "any" })}
            </Button>
          ))}
        <Button size="small" onClick={() => setNaming(true)}>
          <Smartphone /> {t("local")}
        </Button>
      </div>
      <Notice tone="error" className="mt-3">
        {bot.error}
      </Notice>
      <Dialog open={naming} onClose={() => setNaming(false)} title={t("localTitle")}>
        <LocalPlayerForm onDone={() => setNaming(false)} />
      </Dialog>
    </Panel>
  );
}
