import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { cache, type ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Names } from "@/components/game/names";
import { RuleList } from "@/components/rules/rule-list";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { type InvitePreview, previewInvite } from "@/lib/server/games/invite-link";
import { currentViewer } from "@/lib/web/viewer";
import { JoinForm } from "./join-form";
import { SeatClaim } from "./seat-claim";

type Props = { params: Promise<{ token: string }> };

const MOST_TOKENS = 8;

const findInvite = cache(async (token: string): Promise<InvitePreview | null> => {
  const invite = await previewInvite(await currentViewer(), { token });
  return invite.ok ? invite.value : null;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const invite = await findInvite((await params).token);
  const title = invite ? `${invite.hostName ?? "A friend"} invited you` : "This link doesn't work";
  return { title, robots: { index: false }, openGraph: { title: `${title} to Snakes and Ladders` } };
}

function whyClosed({ status, full, standing }: InvitePreview): string | null {
  if (status === "playing") return "This game has started, so nobody new can join.";
  if (status !== "lobby") return "This game is over. Ask for a link to the next one.";
  return full && standing === "stranger" ? "This game is full." : null;
}

export default async function JoinPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const [viewer, invite] = await Promise.all([currentViewer(), findInvite(token)]);
  if (!invite) notFound();
  const { gameId, players } = invite;
  if (invite.standing === "member") redirect(invite.status === "lobby" ? `/games/${gameId}/lobby` : `/games/${gameId}`);
  const closed = whyClosed(invite);
  const claimable = invite.standing === "stranger" ? players.filter((player) => player.claimable) : [];

  return (
    <Card className="mx-auto max-w-lg space-y-4">
      <div className="flex items-center gap-4">
        <BoardThumbnail board={invite.board} className="size-20 shrink-0 -rotate-3 sm:size-32" />
        <h1 className="min-w-0 text-2xl leading-tight sm:text-3xl">
          <bdi>{invite.hostName ?? "A friend"}</bdi> invited you to play
        </h1>
      </div>
      {players.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-2 text-muted">
          <span className="flex -space-x-1">
            {players.slice(0, MOST_TOKENS).map((player) => (
              <TokenIcon key={player.id} token={player.token} name={player.name} />
            ))}
          </span>
          <span className="min-w-0">
            <Names of={players} /> {players.length === 1 ? "is" : "are"} at the table.
          </span>
        </p>
      )}
      <SeatClaim
        token={token}
        seats={claimable}
        claimedSeatId={invite.claim?.state === "open" ? invite.claim.seatId : null}
        only={closed !== null}
      >
        {closed ? (
          <Notice>{closed}</Notice>
        ) : (
          <JoinForm
            token={token}
            game={{ id: gameId, fairness: { commitment: invite.commitment } }}
            viewer={viewer && { name: viewer.name, isGuest: viewer.username === null }}
          />
        )}
      </SeatClaim>
      <Disclosure title="How to play" className="border-line border-t-2 pt-2">
        <RuleList rules={invite.rules} turnLimit={invite.turnLimit} />
      </Disclosure>
      {closed && claimable.length === 0 && (
        <ButtonLink href="/" variant="accent" className="w-full">
          Start a game of your own
        </ButtonLink>
      )}
    </Card>
  );
}
