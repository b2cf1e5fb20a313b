import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { cache, type ReactElement } from "react";
import { newcomerRefusal } from "@/app/(site)/newcomer-refusal";
import { previewMetadata } from "@/app/link-preview";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Names } from "@/components/game/names";
import { Name, tags } from "@/components/i18n/tags";
import { RuleList } from "@/components/rules/rule-list";
import { ButtonLink } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { policyOf } from "@/lib/games/policy";
import { type InvitePreview, previewInvite } from "@/lib/server/games/invite-link";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { JoinForm, NextGameForm } from "./join-form";
import { AskedForNextGame, WatchLink } from "./late-arrival";
import { SeatClaim } from "./seat-claim";

type Props = { params: Promise<{ token: string }> };

const MOST_TOKENS = 8;

const findInvite = cache(async (token: string): Promise<InvitePreview | null> => {
  const invite = await previewInvite(await currentViewer(), { token });
  return invite.ok ? invite.value : null;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { token } = await params;
  const invite = await findInvite(token);
  const t = translatorFor(await currentLanguage());
  if (!invite) return { title: t("join.dead.title"), robots: { index: false } };
  const name = (policyOf(invite.origin).sharedBy === "players" && invite.hostName) || t("join.aFriend");
  return previewMetadata(`/join/${token}`, t("join.previews.invite", { name }));
}

function whyClosed({ status, full, latecomers, standing }: InvitePreview): "started" | "over" | "full" | null {
  if (status === "playing" && !latecomers) return "started";
  if (status === "finished" || status === "cancelled") return "over";
  return full && standing === "stranger" ? "full" : null;
}

export default async function JoinPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const [viewer, invite] = await Promise.all([currentViewer(), findInvite(token)]);
  if (!invite) notFound();
  const { gameId, players, commitment, nextGame } = invite;
  if (invite.standing === "member") redirect(invite.status === "lobby" ? `/games/${gameId}/lobby` : `/games/${gameId}`);
  if (invite.rematchId) redirect(`/games/${invite.rematchId}/lobby`);
  const t = await getTranslations("join");
  const present = players.filter(({ joined }) => joined);
  const closed = whyClosed(invite);
  const refusal = closed === "over" ? null : await newcomerRefusal(token, `/join/${token}`);
  const claimable = invite.standing === "stranger" && !refusal ? players.filter((player) => player.claimable) : [];
  const who = viewer && { name: viewer.name, isGuest: viewer.username === null };
  const watchable = invite.watchable && invite.status === "playing";
  const mayAsk = watchable && closed === "started" && !invite.full;

  function wayIn(): ReactElement {
    if (closed && nextGame) return <AskedForNextGame token={token} state={nextGame} />;
    const game = { id: gameId, fairness: { commitment } };
    return (
      <div className="grid gap-4">
        {closed && <Notice>{mayAsk ? t("late.started") : t(`closed.${closed}`)}</Notice>}
        {!closed && (refusal ?? <JoinForm token={token} game={game} viewer={who} />)}
        {mayAsk && (refusal ?? <NextGameForm token={token} viewer={who} />)}
        {watchable && <WatchLink token={token} />}
      </div>
    );
  }

  return (
    <Panel className="mx-auto max-w-lg space-y-4">
      <div className="-mx-4 -mt-4 flex items-center gap-4 rounded-t-[1.25rem] bg-square-4 p-4 sm:-mx-6 sm:-mt-6 sm:gap-6 sm:p-6">
        <BoardThumbnail board={invite.board} className="size-20 shrink-0 -rotate-3 drop-shadow-md sm:size-36" />
        <div className="min-w-0">
          {invite.name && <Name className="font-display font-semibold text-lg">{invite.name}</Name>}
          <h1 className="text-2xl leading-tight sm:text-3xl">
            {t.rich("title", { name: invite.hostName ?? t("aFriend"), ...tags })}
          </h1>
        </div>
      </div>
      {present.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-2 text-muted">
          <span className="flex -space-x-1">
            {present.slice(0, MOST_TOKENS).map((player) => (
              <TokenIcon key={player.id} token={player.token} name={player.name} className="size-9" />
            ))}
          </span>
          <span className="min-w-0">{t.rich("present", { who: () => <Names of={present} /> })}</span>
        </p>
      )}
      <SeatClaim
        token={token}
        seats={claimable}
        claimedSeatId={invite.claim?.state === "open" ? invite.claim.seatId : null}
        only={closed !== null}
      >
        {wayIn()}
      </SeatClaim>
      <Disclosure title={t("howToPlay")} className="border-line border-t-2 pt-2">
        <RuleList rules={invite.rules} turnLimit={invite.turnLimit} />
      </Disclosure>
      {closed && !watchable && !nextGame && claimable.length === 0 && (
        <ButtonLink href="/" variant="accent" className="w-full">
          {t("ownGame")}
        </ButtonLink>
      )}
    </Panel>
  );
}
