import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { type Settings, settingsOf } from "@/app/(site)/new/settings";
import { questionTiming, usualPupils } from "@/lib/classes/lesson-pace";
import { readStored, writeStored } from "@/lib/client/stored";
import type { LessonSettings } from "@/lib/contracts/classes";
import { defaultLesson } from "@/lib/contracts/groups";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";

/** The teacher's moves so far, as pupils' ids, and the seed that deals everyone else. */
export type Plan = { placed: string[][]; seed: number };

export type Choices = Pick<LessonSettings, "tableSize" | "minutes"> & {
  settings: Settings;
  plan: Plan | null;
  /** How many, in a lesson without devices. */
  teams: number | null;
};

/** `wished` is the deck that the page's address named at the time. */
type Kept = { choices: Choices; wished: string | null };

const firstLesson: LessonSettings = { ...defaultLesson, deck: null, board: presetBoards.classic, rules: defaultRules };

/** Questions bring their own pace, and take it away again. From one deck to another it stays. */
export function withDeck(settings: Settings, deck: string | null): Settings {
  if ((deck === null) === (settings.deck === null)) return { ...settings, deck };
  const inTurns = { order: "turns", turnsPerRound: 1, turnLimit: defaultLesson.turnLimit } as const;
  return { ...settings, deck, ask: "roll", ownTiming: deck ? questionTiming : inTurns };
}

function startingChoices(last: LessonSettings, deck: string | null): Choices {
  const settings = { ...settingsOf({ ...last, name: null, pace: null }), accuracy: usualPupils.accuracy };
  const { tableSize, minutes } = last;
  return { tableSize, minutes, settings: withDeck(settings, deck), plan: null, teams: null };
}

type Form = { choices: Choices; choose: (change: Partial<Choices>) => void; forget: () => void };

/** The form's choices. The tab keeps them until the lesson starts, so the teacher can go off to make a deck. */
export function useLessonChoices(classId: string, last: LessonSettings | null, deck: string | null): Form {
  const key = `lesson-form:v1:${classId}`;
  const wished = useSearchParams().get("deck");
  const [choices, setChoices] = useState(() => startingChoices(last ?? firstLesson, deck));
  const restore = useEffectEvent(() => {
    const kept = readStored("sessionStorage", key) as Kept | null;
    if (!kept) return;
    const { settings } = kept.choices;
    setChoices({ ...kept.choices, settings: wished && wished !== kept.wished ? withDeck(settings, deck) : settings });
  });
  useEffect(() => restore(), []);
  return {
    choices,
    choose: (change) => {
      const changed = { ...choices, ...change };
      setChoices(changed);
      writeStored("sessionStorage", key, { choices: changed, wished } satisfies Kept);
    },
    forget: () => void writeStored("sessionStorage", key, null),
  };
}
