import { useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { tags } from "@/components/i18n/tags";
import { claimNumber } from "@/components/invitations/claim-number";
import { callAction } from "@/lib/client/call-action";
import type { Seat } from "@/lib/contracts/game";
import { previewInviteAction } from "./actions";

const POLL_MS = 1500;

export type GuestSeat = Pick<Seat, "id" | "name" | "token">;

/** Why a claim ended without the seat: the host said no, gave it to another who asked, or it can no longer be given. */
export type ClaimEnd = "refused" | "taken" | "closed";

type Props = { token: string; seat: GuestSeat; onClosed: (end: ClaimEnd) => void };

/** Someone who isn't in the game yet gets no hints and may not read it, so this asks through the invite link. */
export function AwaitingHost({ token, seat, onClosed }: Props): ReactElement {
  const t = useTranslations("join.claim");
  const router = useRouter();
  const { data } = useQuery({
    queryKey: ["claim", token, seat.id],
    queryFn: () => callAction(() => previewInviteAction({ token })),
    refetchInterval: POLL_MS,
    // A refusal that was kept would be taken for the answer to the next claim.
    gcTime: 0,
  });
  const invite = data?.ok ? data.value : null;
  const admittedTo = invite && invite.standing !== "stranger" ? invite.gameId : null;
  const answered = data?.ok ? (data.value.claim?.state ?? "closed") : data?.error.code === "not_found" && "closed";

  useEffect(() => {
    if (admittedTo) router.replace(`/games/${admittedTo}`);
    else if (answered && answered !== "open") onClosed(answered);
  }, [admittedTo, answered, router, onClosed]);

  return (
    <div role="status" className="flex flex-col items-center gap-2 rounded-card bg-paper p-5 text-center">
      <TokenIcon token={seat.token} name={seat.name} className="size-16" />
      <h2 className="flex items-center gap-2 text-xl">
        <LoaderCircle className="motion-safe:animate-spin" /> {t("waiting")}
      </h2>
      <p>{t.rich("asked", { name: seat.name, ...tags })}</p>
      {invite?.claim && (
        <p className="text-muted">
          {t("number")}
          <strong className="block font-display text-4xl text-ink">{claimNumber(invite.claim.userId)}</strong>
        </p>
      )}
    </div>
  );
}
