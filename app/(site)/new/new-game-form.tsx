"use client";

import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import type { Invitee } from "@/components/invitations/invitees";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import { limits } from "@/lib/contracts/limits";
import { type Pace, type Timing, timingFor } from "@/lib/engine/pace";
import type { RuleSet } from "@/lib/engine/presets";
import { createGameAction } from "./actions";
import { type BoardChoices, BoardSection, findChoice } from "./board-section";
import { rulesOf } from "./house-rules";
import { PaceDetails, PaceQuestion } from "./pace-section";
import { countPlayers, type Players, PlayersSection } from "./players-section";
import { RulesSection } from "./rules-section";

const LengthEstimate = dynamic(
  () => import("@/components/odds/length-estimate").then((module) => module.LengthEstimate),
  {
    ssr: false,
  },
);

type Props = { boards: BoardChoices; known: Invitee[]; invite: string };

export function NewGameForm({ boards, known, invite }: Props): ReactElement {
  const router = useRouter();
  const [players, setPlayers] = useState<Players>({ invite, bots: 0, botLevel: "easy", locals: [], hostPlays: true });
  const [pace, setPace] = useState<Pace>("together");
  const [ownTiming, setOwnTiming] = useState<Timing | null>(null);
  const [houseRules, setHouseRules] = useState(rulesOf());
  const [ruleSet, setRuleSet] = useState<RuleSet>();
  const [pickedBoardId, setPickedBoardId] = useState(boards.chosen?.id);

  // A rule set brings its board only to a host who hasn't picked one.
  const board = findChoice(boards, pickedBoardId ?? ruleSet?.board ?? "classic");
  const bumping = houseRules.collision === "bump";
  // A host on their own will most likely invite someone by link.
  const count = Math.min(Math.max(countPlayers(players), 2), limits.players.max);
  const timing: Timing = {
    ...(ownTiming ?? timingFor(pace, count, houseRules)),
    ...(bumping && { order: "turns", turnsPerRound: 1 }),
  };
  const { turnLimit, ...order } = timing;
  const rules = { ...houseRules, ...order };

  const form = useForm(
    ({ invite: typed = "" }) =>
      createGameAction({
        invite: [typed],
        bots: players.bots,
        botLevel: players.botLevel,
        localPlayers: players.locals.map(({ name }) => name).filter((name) => name.trim() !== ""),
        hostPlays: players.hostPlays,
        board: board?.board,
        rules,
        ...(ownTiming ? { turnLimit } : { pace }),
      }),
    ({ game }) => router.push(`/games/${game.id}/lobby`),
  );

  return (
    <form {...form.props} className="grid items-start gap-5 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]">
      <PlayersSection players={players} onChange={setPlayers} known={known} error={form.errorFor("invite")} />
      <Card className="lg:row-span-2">
        <PaceQuestion
          pace={pace}
          onChange={(chosen) => {
            setPace(chosen);
            setOwnTiming(null);
          }}
        />
        <div className="mt-3 -mb-2 divide-y-2 divide-line *:py-1">
          <PaceDetails timing={timing} fixed={ownTiming !== null} bumping={bumping} onChange={setOwnTiming} />
          <BoardSection boards={boards} selected={board} onChange={setPickedBoardId} />
          <RulesSection
            rules={houseRules}
            onChange={setHouseRules}
            onPickSet={(set) => {
              setRuleSet(set);
              setHouseRules(rulesOf(set));
            }}
          />
        </div>
      </Card>
      {/* The defaults are good, so a phone shows the button without scrolling, unless its screen is too short to spare. */}
      <div
        data-dock
        className="grid gap-2 bg-paper max-lg:bottom-0 max-lg:py-2 lg:sticky lg:top-5 [@media(min-height:640px)]:sticky"
      >
        {form.error ? (
          <Notice tone="error">{form.error}</Notice>
        ) : (
          <div className="min-h-6">
            <LengthEstimate board={board?.board} rules={rules} players={count} live={pace === "together"} />
          </div>
        )}
        <Button type="submit" variant="accent" size="large" pending={form.pending}>
          Create game
        </Button>
      </div>
    </form>
  );
}
