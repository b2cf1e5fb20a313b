"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import { callAction } from "@/lib/client/call-action";
import { browserTimeZone } from "@/lib/client/time-zone";
import { mapResult } from "@/lib/contracts/result";
import { claimSeatAction, withdrawClaimAction } from "./actions";
import { AwaitingHost, type ClaimEnd, type GuestSeat } from "./awaiting-host";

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
  const t = useTranslations("join.claim");
  const [claim, setClaim] = useState<{ seatId: string | null; end?: ClaimEnd }>({ seatId: claimedSeatId });
  const claimed = seats.find(({ id }) => id === claim.seatId);

  const form = useForm(
    async ({ seatId = "" }, attempt) => {
      const name = seats.find(({ id }) => id === seatId)?.name;
      const timeZone = browserTimeZone();
      return mapResult(await claimSeatAction({ token, seatId, name, timeZone }, attempt), () => seatId);
    },
    (seatId) => setClaim({ seatId }),
  );

  function withdraw(): void {
    setClaim({ seatId: null });
    void callAction(() => withdrawClaimAction({ token }));
  }

  if (claimed) {
    return (
      <>
        <AwaitingHost token={token} seat={claimed} onClosed={(end) => setClaim({ seatId: null, end })} />
        <Button variant="quiet" size="small" className="w-full" onClick={withdraw}>
          {t("notMe")}
        </Button>
      </>
    );
  }
  return (
    <>
      <Notice tone="error">{claim.end && t(`ends.${claim.end}`)}</Notice>
      {children}
      {seats.length > 0 && (
        <Disclosure
          title={t("title")}
          summary={t("summary")}
          open={only || seats.length <= MOST_ON_SHOW}
          className="mb-0! border-line border-t-2 pt-2"
        >
          <form {...form.props} className="flex flex-wrap gap-3">
            {seats.map((seat) => (
              <Button key={seat.id} size="small" className="max-w-full" type="submit" name="seatId" value={seat.id}>
                <TokenIcon token={seat.token} name={seat.name} className="size-7" />
                <span className="truncate">{t.rich("me", { name: seat.name, ...tags })}</span>
              </Button>
            ))}
          </form>
          <Notice tone="error">{form.error}</Notice>
        </Disclosure>
      )}
    </>
  );
}
