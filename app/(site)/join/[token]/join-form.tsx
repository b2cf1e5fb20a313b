"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { JoinFields } from "@/components/invitations/join-fields";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { browserTimeZone } from "@/lib/client/time-zone";
import { askForNextGameAction, joinByLinkAction } from "./actions";

type Props = {
  token: string;
  game: Parameters<typeof entropyFor>[0];
  viewer: { name: string; isGuest: boolean } | null;
};

function whoIs(viewer: Props["viewer"]): { playingAs?: string; suggestedName?: string } {
  return viewer && !viewer.isGuest ? { playingAs: viewer.name } : { suggestedName: viewer?.name };
}

export function JoinForm({ token, game, viewer }: Props): ReactElement {
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => {
      const timeZone = browserTimeZone();
      return joinByLinkAction({ token, name, timeZone, entropy: entropyFor(game) }, attempt);
    },
    () => router.replace(`/games/${game.id}/lobby`),
  );
  return <JoinFields form={form} path={`/join/${token}`} {...whoIs(viewer)} />;
}

/** In place of joining, for a game that has started. */
export function NextGameForm({ token, viewer }: Omit<Props, "game">): ReactElement {
  const t = useTranslations("join.late");
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => askForNextGameAction({ token, name, timeZone: browserTimeZone() }, attempt),
    () => router.refresh(),
  );
  return <JoinFields form={form} path={`/join/${token}`} verb={t("ask")} {...whoIs(viewer)} />;
}
