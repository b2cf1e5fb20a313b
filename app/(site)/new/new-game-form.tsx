"use client";

import { replaceEqualDeep } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { Invited } from "@/components/invitations/invite-field";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { useForm } from "@/components/ui/use-form";
import { limits } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import { offersChoices } from "@/lib/engine/traits";
import type { LastGame } from "@/lib/server/games/last-game";
import { createGameAction } from "./actions";
import { Estimate } from "./estimate";
import { GameSection } from "./game-section";
import { rulesOf } from "./house-rules";
import { PaceSection } from "./pace-section";
import { countPlayers, type Players, PlayersSection } from "./players-section";
import { type BoardChoices, inputOf, onBoard, type Settings, settingsOf, usualSettings } from "./settings";

type Props = {
  boards: BoardChoices;
  decks: DeckSummary[];
  deck: string | null;
  known: Invitee[];
  invite: Invited;
  last: LastGame | null;
  boardIsGone: boolean;
};

/** Last time's choices, but not its name or its invitations: those belong to one game. */
function startingPoint(
  last: LastGame | null,
  { chosen }: BoardChoices,
  invite: Invited,
  deck: string | null,
): { players: Players; settings: Settings } {
  const { bots = 0, botLevel = "easy", hostPlays = true, localPlayers = [] } = last ?? {};
  const settings = last ? settingsOf({ ...last, name: null }) : usualSettings();
  // The host comes from the board's page, which gave its odds under its own rules or else the usual ones.
  const fromBoard = chosen && { ...onBoard(chosen), houseRules: rulesOf(chosen) };
  return {
    players: { invite, bots, botLevel, hostPlays, locals: localPlayers.map((name, key) => ({ key, name })) },
    settings: { ...settings, ...fromBoard, ...(deck && { deck }) },
  };
}

export function NewGameForm({ boards, decks, deck, known, invite, last, boardIsGone }: Props): ReactElement {
  const t = useTranslations("newGame");
  const router = useRouter();
  const [{ players, settings }, setChoices] = useState(() => startingPoint(last, boards, invite, deck));
  const afresh = startingPoint(null, boards, players.invite, deck);
  // A host on their own will most likely invite someone by link.
  const count = Math.min(Math.max(countPlayers(players), 2), limits.players.max);
  const [recalled, setRecalled] = useState(() => replaceEqualDeep(afresh, { players, settings }) !== afresh);
  const chosen = {
    settings,
    onChange: (change: Partial<Settings>) => setChoices({ players, settings: { ...settings, ...change } }),
  };

  const form = useForm(
    ({ invite: typed = "" }, attempt) =>
      createGameAction(
        {
          ...inputOf(settings, count),
          invite: [typed],
          inviteIds: players.invite.guestIds,
          bots: players.bots,
          botLevel: players.botLevel,
          localPlayers: players.locals.map(({ name }) => name).filter((name) => name.trim() !== ""),
          hostPlays: players.hostPlays,
        },
        attempt,
      ),
    ({ game }) => router.push(`/games/${game.id}/lobby`),
  );

  function forget(): void {
    setChoices(afresh);
    setRecalled(false);
  }

  return (
    <form {...form.props} className="mx-auto max-lg:max-w-2xl">
      <PageHeading title={t("title")}>
        {recalled && (
          <span className="flex flex-wrap items-center gap-x-2 text-base">
            <History className="size-5" /> {t("recalled")}
            <button type="button" className="link min-h-11" onClick={forget}>
              {t("afresh")}
            </button>
          </span>
        )}
      </PageHeading>
      <Notice className="mb-5">{boardIsGone && t("board.gone")}</Notice>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="grid min-w-0 gap-5">
          <PlayersSection
            players={players}
            onChange={(changed) => setChoices({ players: changed, settings })}
            known={known}
            skillCounts={offersChoices(inputOf(settings, count).rules) || settings.deck !== null}
            error={form.errorFor("invite")}
          />
          <Panel className="pb-2!">
            <PaceSection {...chosen} players={count} />
          </Panel>
        </div>
        <div className="grid min-w-0 gap-5 max-lg:contents">
          <Panel title={t("what")}>
            <GameSection {...chosen} boards={boards} decks={decks} nameError={form.errorFor("name")} />
          </Panel>
          {/* The defaults are good, so the button shows without scrolling, unless the screen is too short to spare. */}
          <div
            data-dock
            className="bottom-0 z-30 grid gap-2 bg-paper py-2 max-sm:-mx-3 max-sm:px-3 [@media(min-height:640px)]:sticky"
          >
            {form.error ? <Notice tone="error">{form.error}</Notice> : <Estimate settings={settings} players={count} />}
            <Button type="submit" variant="accent" size="large" pending={form.pending}>
              {t("create")}
            </Button>
          </div>
        </div>
      </div>
    </form>
  );
}
