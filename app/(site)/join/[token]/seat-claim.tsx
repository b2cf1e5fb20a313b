"use client";

import { useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { callAction } from "@/lib/client/call-action";
import type { Seat } from "@/lib/contracts/game";
import { claimSeatAction, previewInviteAction } from "./actions";

const POLL_MS = 1500;
/** More seats than this are folded away, so that newcomers to a class don't take them for the way in. */
const MOST_ON_SHOW = 3;

type GuestSeat = Pick<Seat, "id" | "name" | "token">;

/** Someone who isn't in the game yet gets no hints and may not read it, so this asks through the invite link. */
function AwaitingHost({
  token,
  seat,
  onRefused,
}: {
  token: string;
  seat: GuestSeat;
  onRefused: () => void;
}): ReactElement {
  const router = useRouter();
  const { data } = useQuery({
    queryKey: ["claim", token, seat.id],
    queryFn: () => callAction(() => previewInviteAction({ token })),
    refetchInterval: POLL_MS,
  });
  const admittedTo = data?.ok && data.value.standing === "member" ? data.value.gameId : null;
  const closed = data && (data.ok ? data.value.claimedSeatId !== seat.id : data.error.code === "not_found");

  useEffect(() => {
    if (admittedTo) router.replace(`/games/${admittedTo}`);
    else if (closed) onRefused();
  }, [admittedTo, closed, router, onRefused]);

  return (
    <div role="status" className="flex flex-col items-center gap-2 rounded-card bg-paper p-5 text-center">
      <TokenIcon token={seat.token} name={seat.name} className="size-16" />
      <h2 className="flex items-center gap-2 text-xl">
        <LoaderCircle className="motion-safe:animate-spin" /> Waiting for the host
      </h2>
      <p>
        We asked them to give you <bdi className="font-bold">{seat.name}</bdi>'s seat back. The game opens here as soon
        as they say yes.
      </p>
    </div>
  );
}

type Props = {
  token: string;
  seats: GuestSeat[];
  claimedSeatId: string | null;
  /** There is no other way into the game. */
  only: boolean;
  /** The usual way in, which makes room while a claim is open. */
  children: ReactNode;
};

/** For a guest whose browser forgot them: "I'm Grandma". */
export function SeatClaim({ token, seats, claimedSeatId, only, children }: Props): ReactElement {
  const { run, error } = useAction();
  const [claim, setClaim] = useState({ seatId: claimedSeatId, refused: false });
  const claimed = seats.find(({ id }) => id === claim.seatId);

  function ask({ id: seatId, name }: GuestSeat): void {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    run(
      () => claimSeatAction({ token, seatId, name, timeZone }),
      () => setClaim({ seatId, refused: false }),
    );
  }

  if (claimed) {
    return (
      <>
        <AwaitingHost token={token} seat={claimed} onRefused={() => setClaim({ seatId: null, refused: true })} />
        <Button
          variant="quiet"
          size="small"
          className="w-full"
          onClick={() => setClaim({ seatId: null, refused: false })}
        >
          That isn't me
        </Button>
      </>
    );
  }
  return (
    <>
      <Notice tone="error">
        {claim.refused && "The host didn't give you that seat. Talk to them, then ask again."}
      </Notice>
      {children}
      {seats.length > 0 && (
        <Disclosure
          title="Already in this game?"
          summary="Get your seat back."
          open={only || seats.length <= MOST_ON_SHOW}
          className="mb-0! border-line border-t-2 pt-2"
        >
          <div className="flex flex-wrap gap-3">
            {seats.map((seat) => (
              <Button key={seat.id} size="small" className="max-w-full" onClick={() => ask(seat)}>
                <TokenIcon token={seat.token} name={seat.name} className="size-7" />
                <span className="truncate">
                  I'm <bdi>{seat.name}</bdi>
                </span>
              </Button>
            ))}
          </div>
          <Notice tone="error">{error}</Notice>
        </Disclosure>
      )}
    </>
  );
}
