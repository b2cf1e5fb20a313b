import { Bot, UserPlus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { TokenPicker } from "@/components/site/token-picker";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Panel } from "@/components/ui/panel";
import { limits } from "@/lib/contracts/limits";
import { freeToken } from "@/lib/contracts/tokens";
import type { DevicePlayer } from "@/lib/device/device-game";
import { isolate } from "@/lib/i18n/text";
import { useNames } from "./use-names";

/** As many as the game screen shows side by side. */
const MOST_PLAYERS = 8;

type Props = { players: DevicePlayer[]; onChange: (players: DevicePlayer[]) => void };

export function PlayersPanel({ players, onChange }: Props): ReactElement {
  const t = useTranslations("play");
  const common = useTranslations("common");
  const named = useNames()(players);
  const [pickingFor, setPickingFor] = useState<number | null>(null);
  const picking = pickingFor === null ? undefined : named[pickingFor];
  const people = players.filter(({ botLevel }) => !botLevel).length;
  const tokens = players.map(({ token }) => token);

  function change(index: number | null, changed: Partial<DevicePlayer>): void {
    onChange(players.map((player, at) => (at === index ? { ...player, ...changed } : player)));
  }

  function add(botLevel: DevicePlayer["botLevel"]): void {
    onChange([...players, { name: "", token: freeToken(tokens), botLevel }]);
  }

  return (
    <Panel title={t("who")}>
      <ul className="space-y-2">
        {named.map(({ name, token, botLevel }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row holds no state, and its name and token can change
          <li key={index} className="flex items-center gap-2">
            <Button
              variant="quiet"
              size="icon"
              aria-label={t("tokenOf", { name: isolate(name) })}
              onClick={() => setPickingFor(index)}
            >
              <TokenIcon token={token} name={name} className="size-10" />
            </Button>
            {botLevel ? (
              <span className="flex min-h-12 min-w-0 grow items-center gap-2 px-4 font-semibold">
                <Bot className="size-5 text-muted" /> {name}
              </span>
            ) : (
              <input
                className="control"
                aria-label={t("nameOf", { number: index + 1 })}
                placeholder={name}
                maxLength={limits.displayName.max}
                autoComplete="off"
                value={players[index]?.name}
                onChange={(event) => change(index, { name: event.target.value })}
              />
            )}
            <Button
              variant="quiet"
              size="icon"
              aria-label={t("remove", { name: isolate(name) })}
              disabled={!botLevel && people === 1}
              onClick={() => onChange(players.filter((_, at) => at !== index))}
            >
              <X />
            </Button>
          </li>
        ))}
      </ul>
      <div className="mt-4 flex flex-wrap gap-3 *:grow">
        <Button size="small" disabled={players.length >= MOST_PLAYERS} onClick={() => add(null)}>
          <UserPlus /> {t("addPlayer")}
        </Button>
        <Button size="small" disabled={players.length >= MOST_PLAYERS} onClick={() => add("easy")}>
          <Bot /> {t("addBot")}
        </Button>
      </div>
      <Dialog open={picking !== undefined} onClose={() => setPickingFor(null)} title={<Name>{picking?.name}</Name>}>
        {picking && (
          <div className="grid gap-4">
            <TokenPicker
              value={picking.token}
              name={picking.name}
              taken={tokens.filter((_, at) => at !== pickingFor)}
              onChange={(token) => change(pickingFor, { token })}
            />
            <Button variant="accent" onClick={() => setPickingFor(null)}>
              {common("done")}
            </Button>
          </div>
        )}
      </Dialog>
    </Panel>
  );
}
