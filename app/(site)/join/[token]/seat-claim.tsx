"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import { callAction } from "@/lib/client/call-action";
import { browserTimeZone } from "@/lib/client/time-zone";
import { mapResult } from "@/lib/contracts/result";
import { claimSeatAction, withdrawClaimAction } from "./actions";
import { AwaitingHost, type GuestSeat } from "./awaiting-host";

/** More seats than this are folded away, so that newcomers to a class don't take them for the way in. */
const MOST_ON_SHOW = 3;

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
  const [claim, setClaim] = useState({ seatId: claimedSeatId, refused: false });
  const claimed = seats.find(({ id }) => id === claim.seatId);

  const form = useForm(
    async ({ seatId = "" }) => {
      const name = seats.find(({ id }) => id === seatId)?.name;
      const timeZone = browserTimeZone();
      return mapResult(await claimSeatAction({ token, seatId, name, timeZone }), () => seatId);
    },
    (seatId) => setClaim({ seatId, refused: false }),
  );

  function withdraw(): void {
    setClaim({ seatId: null, refused: false });
    void callAction(() => withdrawClaimAction({ token }));
  }

  if (claimed) {
    return (
      <>
        <AwaitingHost token={token} seat={claimed} onRefused={() => setClaim({ seatId: null, refused: true })} />
        <Button variant="quiet" size="small" className="w-full" onClick={withdraw}>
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
          <form {...form.props} className="flex flex-wrap gap-3">
            {seats.map((seat) => (
              <Button key={seat.id} size="small" className="max-w-full" type="submit" name="seatId" value={seat.id}>
                <TokenIcon token={seat.token} name={seat.name} className="size-7" />
                <span className="truncate">
                  I'm <bdi>{seat.name}</bdi>
                </span>
              </Button>
            ))}
          </form>
          <Notice tone="error">{form.error}</Notice>
        </Disclosure>
      )}
    </>
  );
}
