import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Device } from "@/components/game/game-actions";
import { GameView } from "@/components/game/game-view";
import { useSceneOf } from "@/components/game/use-scene-of";
import { ReplayScreen } from "@/components/replays/replay-screen";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { actOnDevice, findDeviceGame, isUnsaved, resignOnDevice, startDeviceGame } from "@/lib/client/device-games";
import { gameKey } from "@/lib/client/game-query";
import { movesKey } from "@/lib/client/moves-query";
import { DEVICE_GAMES_KEY } from "@/lib/client/stored";
import { takeUpdate } from "@/lib/client/updates";
import { withDistinctNames } from "@/lib/contracts/distinct-names";
import type { GameUpdate } from "@/lib/contracts/game";
import type { RollInput } from "@/lib/contracts/game-inputs";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { DeviceGame, Opening } from "@/lib/device/device-game";
import { fileOf, updateOf } from "@/lib/device/view";
import type { Action } from "@/lib/engine/apply";
import { useNames } from "./use-names";

async function act(input: RollInput, action: Action): Promise<Result<GameUpdate>> {
  return mapResult(actOnDevice(input, action), updateOf);
}

function deviceFor(opening: Opening): Device {
  return {
    actions: {
      roll: async (input) => mapResult(await act(input, { kind: "roll" }), JSON.stringify),
      // These games are played in turns, so there is only ever one to take.
      rollAll: (input) => act(input, { kind: "roll" }),
      choose: (input) => act(input, input.choice),
      resign: async ({ gameId, seat }) => mapResult(resignOnDevice(gameId, seat), updateOf),
    },
    playAgain(): void {
      // The second of a double tap arrives before the screen has changed.
      if (location.hash !== `#${opening.id}`) return;
      const { players } = opening;
      const people = players.filter(({ botLevel }) => !botLevel);
      // Somebody else goes first. Namesakes and players with no name keep their order, which is what numbers them.
      const turned = withDistinctNames(people).every(({ name }, index) => name && name === people[index]?.name)
        ? [...players.slice(1), ...players.slice(0, 1)]
        : players;
      const next = startDeviceGame({ ...opening, players: turned });
      location.hash = next.ok ? next.value.opening.id : "new";
    },
  };
}

/** Says once that the browser has refused to store the game. */
function UnsavedWarning({ unsaved }: { unsaved: boolean }): ReactElement {
  const t = useTranslations("play.unsaved");
  const play = useTranslations("play");
  const [told, setTold] = useState(false);
  return (
    <Dialog open={unsaved && !told} onClose={() => setTold(true)} title={t("title")}>
      <p className="mb-4 text-lg">{t("text")}</p>
      <Button variant="accent" className="w-full" onClick={() => setTold(true)}>
        {play("carryOn")}
      </Button>
    </Dialog>
  );
}

/** The game screen, with this browser's own engine as the source of its updates. */
export function DeviceScreen({ opened }: { opened: DeviceGame }): ReactElement {
  const { opening } = opened;
  const client = useQueryClient();
  const withNames = useNames();
  const first = useMemo(() => updateOf(opened), [opened]);
  const { data: held = first.game } = useQuery({
    queryKey: gameKey(opening.id),
    queryFn: skipToken,
    initialData: first.game,
  });
  const { data: moves = first.moves } = useQuery({
    queryKey: movesKey(opening.id),
    queryFn: skipToken,
    initialData: first.moves,
  });

  useEffect(() => {
    function followOtherTabs({ key }: StorageEvent): void {
      const game = key === DEVICE_GAMES_KEY && findDeviceGame(opening.id);
      if (game) takeUpdate(client, updateOf(game));
    }
    addEventListener("storage", followOtherTabs);
    return () => removeEventListener("storage", followOtherTabs);
  }, [client, opening.id]);

  const game = useMemo(() => ({ ...held, seats: withNames(held.seats) }), [held, withNames]);
  const device = useMemo(() => deviceFor(opening), [opening]);
  // Bots that open a game are watched. Whoever comes back later has seen it all.
  const seenSeq = first.moves.every(({ auto }) => auto) ? 0 : first.game.lastSeq;
  const scene = useSceneOf({ game, moves, seenSeq, openedAtSeq: seenSeq, device });
  return (
    <>
      <GameView scene={scene} />
      <UnsavedWarning unsaved={game.status === "playing" && isUnsaved(opening.id)} />
    </>
  );
}

export function DeviceReplay({ opened }: { opened: DeviceGame }): ReactElement {
  const withNames = useNames();
  const file = useMemo(() => {
    const players = withNames(opened.opening.players);
    return fileOf({ ...opened, opening: { ...opened.opening, players } });
  }, [opened, withNames]);
  return <ReplayScreen game={file} token={null} onDevice />;
}
