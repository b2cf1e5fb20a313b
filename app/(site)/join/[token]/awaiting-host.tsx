import { useQuery } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { callAction } from "@/lib/client/call-action";
import type { Seat } from "@/lib/contracts/game";
import { previewInviteAction } from "./actions";

const POLL_MS = 1500;

export type GuestSeat = Pick<Seat, "id" | "name" | "token">;

/** Someone who isn't in the game yet gets no hints and may not read it, so this asks through the invite link. */
export function AwaitingHost({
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
    // A refusal that was kept would be taken for the answer to the next claim.
    gcTime: 0,
  });
  const admittedTo = data?.ok && data.value.standing === "member" ? data.value.gameId : null;
  const closed = data && (data.ok ? data.value.claim?.state !== "open" : data.error.code === "not_found");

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
