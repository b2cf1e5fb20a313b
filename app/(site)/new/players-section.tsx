import { Bot, Minus, Plus, Smartphone, X } from "lucide-react";
import type { ReactElement } from "react";
import { InviteField } from "@/components/invitations/invite-field";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { limits } from "@/lib/contracts/limits";
import { splitUsernames } from "@/lib/contracts/usernames";

export type Players = {
  invite: string;
  bots: number;
  botLevel: "easy" | "hard";
  locals: { key: number; name: string }[];
  hostPlays: boolean;
};

export function countPlayers({ invite, bots, locals, hostPlays }: Players): number {
  return splitUsernames(invite).length + bots + locals.length + Number(hostPlays);
}

type Props = { players: Players; onChange: (players: Players) => void; known: Invitee[]; error?: string };

export function PlayersSection({ players, onChange, known, error }: Props): ReactElement {
  const { bots, locals } = players;
  const change = (part: Partial<Players>): void => onChange({ ...players, ...part });
  const full = countPlayers(players) >= limits.players.max;
  return (
    <Card title="Who is playing?" className="space-y-3">
      <InviteField value={players.invite} onChange={(invite) => change({ invite })} known={known} error={error} />
      <p className="text-muted text-sm">Or leave this empty. Next you get a link that anyone can join by.</p>

      <div className="flex items-center gap-2 border-line border-t-2 pt-3">
        <Bot className="mr-1" />
        <span className="min-w-0 grow font-bold">Computer players</span>
        <Button
          size="icon"
          aria-label="One computer player fewer"
          onClick={() => change({ bots: Math.max(bots - 1, 0) })}
        >
          <Minus />
        </Button>
        <output aria-label="Computer players" className="w-7 shrink-0 text-center font-display font-semibold text-xl">
          {bots}
        </output>
        <Button
          size="icon"
          aria-label="One computer player more"
          disabled={full}
          onClick={() => change({ bots: bots + 1 })}
        >
          <Plus />
        </Button>
      </div>
      {bots > 0 && (
        <Select
          label="How well they play"
          hint="This only matters in Pick one. Everyone rolls the same fair dice."
          value={players.botLevel}
          onChange={(event) => change({ botLevel: event.target.value === "hard" ? "hard" : "easy" })}
        >
          <option value="easy">Easy: picks a die at random</option>
          <option value="hard">Hard: picks the best die</option>
        </Select>
      )}

      <div className="flex items-center gap-2">
        <Smartphone className="mr-1" />
        <span className="min-w-0 grow font-bold">Others on this device</span>
        <Button
          size="icon"
          aria-label="Add someone on this device"
          disabled={full}
          onClick={() => change({ locals: [...locals, { key: (locals.at(-1)?.key ?? 0) + 1, name: "" }] })}
        >
          <Plus />
        </Button>
      </div>
      {locals.map((local, index) => (
        <div key={local.key} className="flex items-end gap-2">
          <Field
            label={`Name ${index + 1}`}
            className="grow"
            autoFocus
            autoComplete="off"
            maxLength={limits.displayName.max}
            value={local.name}
            onChange={({ target }) =>
              change({ locals: locals.map((other) => (other === local ? { ...local, name: target.value } : other)) })
            }
          />
          <Button
            variant="quiet"
            size="icon"
            aria-label={`Remove player ${index + 1}`}
            onClick={() => change({ locals: locals.filter((other) => other !== local) })}
          >
            <X />
          </Button>
        </div>
      ))}

      <Switch
        label="I'm playing too"
        hint={!players.hostPlays && "You run the game and watch on a big screen, like a teacher."}
        checked={players.hostPlays}
        onChange={(event) => change({ hostPlays: event.target.checked })}
      />
    </Card>
  );
}
