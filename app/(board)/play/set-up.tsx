import { useTranslations } from "next-intl";
import { type FormEvent, type ReactElement, useRef, useState } from "react";
import { GameSection } from "@/app/(site)/new/game-section";
import { rulesOf } from "@/app/(site)/new/house-rules";
import { type Settings, usualSettings } from "@/app/(site)/new/settings";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { Switch } from "@/components/ui/switch";
import type { NamedBoard } from "@/lib/boards/gallery";
import {
  askForLastingStorage,
  deleteDeviceGame,
  deviceGames,
  isUnfinished,
  MOST_UNFINISHED,
  startDeviceGame,
} from "@/lib/client/device-games";
import { wakeSpeech } from "@/lib/client/speech";
import type { Problem } from "@/lib/contracts/errors";
import { asAnimals, nthToken } from "@/lib/contracts/tokens";
import type { DeviceGame, DevicePlayer } from "@/lib/device/device-game";
import { defaultRules } from "@/lib/engine/rules";
import { isForLittleOnes, offersChoices } from "@/lib/engine/traits";
import { DeleteQuestion, FinishedGames, UnfinishedGames } from "./earlier-games";
import { PlayersPanel } from "./players-panel";

const twoPeople: DevicePlayer[] = [0, 1].map((n) => ({ name: "", token: nthToken(n), botLevel: null }));

type Props = { boards: readonly NamedBoard[]; gameIsGone: boolean };

/** Opens on the last game's players, board and rules, so that Start is usually the only tap. */
export function SetUp({ boards, gameIsGone }: Props): ReactElement {
  const t = useTranslations("play");
  const site = useTranslations("site");
  const say = useSay();
  const [earlier, setEarlier] = useState(deviceGames);
  const [doomed, setDoomed] = useState<{ game: DeviceGame; toMakeRoom: boolean }>();
  const leaving = useRef(false);
  const last = earlier[0]?.opening;
  const [chosen, setChosen] = useState(last?.players ?? twoPeople);
  const [clever, setClever] = useState(chosen.some(({ botLevel }) => botLevel === "hard"));
  const [settings, setSettings] = useState<Settings>(() => ({
    ...usualSettings(),
    ...(last && { board: last.board, houseRules: rulesOf(last) }),
  }));
  const [refusal, setRefusal] = useState<Problem>();
  const rules = { ...defaultRules, ...settings.houseRules };
  const tokens = chosen.map(({ token }) => token);
  const looks = isForLittleOnes(rules) ? asAnimals(tokens) : tokens;
  const players = chosen.map((player, index) => ({ ...player, token: looks[index] ?? player.token }));

  function change(changed: Partial<Settings>): void {
    setSettings({ ...settings, ...changed });
    setRefusal(undefined);
  }

  function start(): void {
    const level: DevicePlayer["botLevel"] = clever ? "hard" : "easy";
    const seated = players.map(({ name, token, botLevel }) => ({
      name: name.trim(),
      token,
      botLevel: botLevel && level,
    }));
    const started = startDeviceGame({ board: settings.board, rules, players: seated });
    if (started.ok) {
      leaving.current = true;
      void askForLastingStorage();
      if (isForLittleOnes(rules)) wakeSpeech();
      location.hash = started.value.opening.id;
    } else setRefusal(started.error);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    // The second of a double tap arrives before the screen has changed.
    if (leaving.current) return;
    const unfinished = deviceGames().filter(isUnfinished);
    const oldest = unfinished.at(-1);
    if (oldest && unfinished.length >= MOST_UNFINISHED) setDoomed({ game: oldest, toMakeRoom: true });
    else start();
  }

  function deleteDoomed(): void {
    if (!doomed || leaving.current) return;
    deleteDeviceGame(doomed.game.opening.id);
    setEarlier(deviceGames());
    if (doomed.toMakeRoom) start();
  }

  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title={site("passAndPlay")}>{t("intro")}</PageHeading>
      <form onSubmit={submit} className="grid grid-cols-1 gap-5">
        <Notice>{gameIsGone && t("gone")}</Notice>
        <UnfinishedGames
          games={earlier.filter(isUnfinished)}
          onDelete={(game) => setDoomed({ game, toMakeRoom: false })}
        />
        <PlayersPanel players={players} onChange={setChosen} />
        <Panel className="py-2!">
          <GameSection
            nameless
            boards={{ gallery: boards, mine: [], chosen: null }}
            settings={settings}
            onChange={change}
          />
          {offersChoices(rules) && players.some(({ botLevel }) => botLevel) && (
            <Switch
              className="border-line border-t-2 py-2"
              label={t("cleverBots")}
              checked={clever}
              onChange={({ target }) => setClever(target.checked)}
            />
          )}
        </Panel>
        <div data-dock className="sticky bottom-0 z-30 grid gap-2 bg-paper py-2 max-sm:-mx-3 max-sm:px-3">
          <Notice tone="error">{refusal && say(refusal)}</Notice>
          <Button type="submit" variant="accent" size="large">
            {t("start")}
          </Button>
        </div>
        <FinishedGames games={earlier.filter((game) => !isUnfinished(game))} />
      </form>
      {doomed && <DeleteQuestion {...doomed} onDelete={deleteDoomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}
