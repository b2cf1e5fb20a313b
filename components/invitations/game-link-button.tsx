"use client";

import { Eye, Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { ButtonLook } from "@/components/ui/button-style";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { LinkSwitch, type LinksAnswer, type LiveLinkKind } from "./link-switch";

const kinds = { invite: { Icon: Link2, page: "join" }, watch: { Icon: Eye, page: "watch" } };

type Props = ButtonLook & {
  gameId: string;
  kind: LiveLinkKind;
  isHost: boolean;
  read: (input: { gameId: string }) => LinksAnswer;
  set: (input: { gameId: string; kind: LiveLinkKind; on: boolean }) => LinksAnswer;
};

/** Shares a game's link, and lets the host revoke it. It is read on opening, so a revoked one is never shown. */
export function GameLinkButton({ gameId, kind, isHost, read, set, ...look }: Props): ReactElement {
  const t = useTranslations("invitations.links");
  const { Icon, page } = kinds[kind];
  const { run, error } = useAction();
  const [token, setToken] = useState<string | null>();

  function load(): void {
    setToken(undefined);
    run(
      () => read({ gameId }),
      (links) => setToken(links[kind]),
    );
  }

  return (
    <ShareButton
      path={token ? `/${page}/${token}` : null}
      icon={<Icon />}
      onOpen={load}
      label={t(`kinds.${kind}.label`)}
      title={t(`kinds.${kind}.title`)}
      {...look}
    >
      {token === undefined && !error && <Skeleton className="h-80" />}
      {token !== undefined && (
        <LinkSwitch
          kind={kind}
          token={token}
          set={isHost ? (on) => set({ gameId, kind, on }) : undefined}
          onChange={setToken}
        />
      )}
      <Notice tone="error">{error}</Notice>
    </ShareButton>
  );
}
