import { Bot, Minus, Plus, Smartphone, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { type Invited, InviteField } from "@/components/invitations/invite-field";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { limits } from "@/lib/contracts/limits";
import { splitUsernames } from "@/lib/contracts/usernames";
import { SectionIcon } from "./section-icon";

export type Players = {
  invite: Invited;
  bots: number;
  botLevel: "easy" | "hard";
  locals: { key: number; name: string }[];
  hostPlays: boolean;
};

export function countPlayers({ invite, bots, locals, hostPlays }: Players): number {
  return splitUsernames(invite.typed).length + invite.guestIds.length + bots + locals.length + Number(hostPlays);
}

type Props = {
  players: Players;
  onChange: (players: Players) => void;
  known: Invitee[];
  skillCounts: boolean;
  error?: string;
};

export function PlayersSection({ players, onChange, known, skillCounts, error }: Props): ReactElement {
  const t = useTranslations("newGame.players");
  const { bots, locals } = players;
  const change = (part: Partial<Players>): void => onChange({ ...players, ...part });
  const full = countPlayers(players) >= limits.players.max;
  return (
    <Panel title={t("title")} className="space-y-3">
      <InviteField value={players.invite} onChange={(invite) => change({ invite })} known={known} error={error} />
      <p className="text-muted text-sm">{t("orByLink")}</p>

      <div className="flex items-center gap-2 border-line border-t-2 pt-3">
        <SectionIcon icon={Bot} className="bg-square-2 max-[360px]:hidden" />
        <span className="min-w-0 grow font-bold">{t("bots")}</span>
        <Button size="icon" aria-label={t("fewerBots")} onClick={() => change({ bots: Math.max(bots - 1, 0) })}>
          <Minus />
        </Button>
        <output aria-label={t("bots")} className="w-7 shrink-0 text-center font-display font-semibold text-xl">
          {bots}
        </output>
        <Button size="icon" aria-label={t("moreBots")} disabled={full} onClick={() => change({ bots: bots + 1 })}>
          <Plus />
        </Button>
      </div>
      {bots > 0 && skillCounts && (
        <Select
          label={t("level")}
          hint={t("levelHint")}
          value={players.botLevel}
          onChange={(event) => change({ botLevel: event.target.value === "hard" ? "hard" : "easy" })}
        >
          <option value="easy">{t("easy")}</option>
          <option value="hard">{t("hard")}</option>
        </Select>
      )}

      <div className="flex items-center gap-2">
        <SectionIcon icon={Smartphone} className="bg-square-3 max-[360px]:hidden" />
        <span className="min-w-0 grow font-bold">{t("locals")}</span>
        <Button
          size="icon"
          aria-label={t("addLocal")}
          disabled={full}
          onClick={() => change({ locals: [...locals, { key: (locals.at(-1)?.key ?? 0) + 1, name: "" }] })}
        >
          <Plus />
        </Button>
      </div>
      {locals.map((local, index) => (
        <div key={local.key} className="flex items-end gap-2">
          <Field
            label={t("localName", { number: index + 1 })}
            className="grow"
            autoFocus={local.name === ""}
            dir="auto"
            maxLength={limits.displayName.max}
            value={local.name}
            onChange={({ target }) =>
              change({ locals: locals.map((other) => (other === local ? { ...local, name: target.value } : other)) })
            }
          />
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("removeLocal", { number: index + 1 })}
            onClick={() => change({ locals: locals.filter((other) => other !== local) })}
          >
            <X />
          </Button>
        </div>
      ))}

      <Switch
        label={t("hostPlays")}
        hint={!players.hostPlays && t("hostWatches")}
        checked={players.hostPlays}
        onChange={(event) => change({ hostPlays: event.target.checked })}
      />
    </Panel>
  );
}
