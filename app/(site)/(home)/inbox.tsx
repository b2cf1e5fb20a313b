import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { FriendRequestsNotice } from "@/app/(site)/friends/requests-notice";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import type { GamesPage } from "@/lib/client/games-query";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { GameShelves } from "./halves";
import { PlayComputer } from "./play-computer";

export function Inbox({ viewer, firstPage }: { viewer: Viewer; firstPage: GamesPage }): ReactElement {
  return (
    <>
      <PageHeading
        title={
          <>
            Hello, <bdi>{viewer.name}</bdi>
          </>
        }
        actions={
          <>
            <ButtonLink href="/new" variant={firstPage.waiting > 0 ? "plain" : "accent"}>
              <Plus /> New game
            </ButtonLink>
            <PlayComputer />
          </>
        }
      />
      <FriendRequestsNotice viewer={viewer} />
      <GameShelves viewerId={viewer.id} firstPage={firstPage} />
      <Notice className="mt-8">
        {viewer.username === null && (
          <>
            You are playing as a guest, so only this browser knows your games.{" "}
            <Link href="/sign-up" className="link">
              Add a username and password
            </Link>{" "}
            to keep them.
          </>
        )}
      </Notice>
    </>
  );
}
