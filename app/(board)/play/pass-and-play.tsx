"use client";

import { type ReactElement, useEffect, useMemo, useSyncExternalStore } from "react";
import { loadAllOnDemand } from "@/components/game/on-demand";
import { SiteFrame } from "@/components/site/site-frame";
import type { NamedBoard } from "@/lib/boards/gallery";
import { findDeviceGame } from "@/lib/client/device-games";
import { DeviceReplay, DeviceScreen } from "./device-screen";
import { SetUp } from "./set-up";

function onHashChange(listener: () => void): () => void {
  function follow(): void {
    // This tells Next, which would otherwise put back the address that it knew when it next draws the page.
    history.replaceState(null, "", location.href);
    listener();
  }
  addEventListener("hashchange", follow);
  return () => removeEventListener("hashchange", follow);
}

/** The address ends in `#ID` for a game and `#ID/replay` for its replay, so moving between them asks no server. */
export function PassAndPlay({ boards }: { boards: readonly NamedBoard[] }): ReactElement {
  const hash = useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => null,
  );
  const [, id, replay] = hash?.match(/^#([\da-f-]{36})(\/replay)?$/) ?? [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game has moved on by the time its replay is opened
  const game = useMemo(() => (id ? findDeviceGame(id) : null), [id, replay]);
  // Without a service worker, whatever isn't fetched now may never be.
  useEffect(() => void loadAllOnDemand(), []);

  if (game) return replay ? <DeviceReplay key={id} opened={game} /> : <DeviceScreen key={id} opened={game} />;
  return <SiteFrame>{hash !== null && <SetUp boards={boards} gameIsGone={id !== undefined} />}</SiteFrame>;
}
