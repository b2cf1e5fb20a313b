"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { JoinFields } from "@/components/invitations/join-fields";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { browserTimeZone } from "@/lib/client/time-zone";
import { joinByLinkAction } from "./actions";

type Props = {
  token: string;
  game: Parameters<typeof entropyFor>[0];
  viewer: { name: string; isGuest: boolean } | null;
};

export function JoinForm({ token, game, viewer }: Props): ReactElement {
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => {
      const timeZone = browserTimeZone();
      return joinByLinkAction({ token, name, timeZone, entropy: entropyFor(game) }, attempt);
    },
    () => router.replace(`/games/${game.id}/lobby`),
  );
  const name = viewer?.name;
  const who = viewer && !viewer.isGuest ? { playingAs: name } : { suggestedName: name };
  return <JoinFields form={form} path={`/join/${token}`} {...who} />;
}
