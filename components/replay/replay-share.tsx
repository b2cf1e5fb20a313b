import { Share2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { callAction } from "@/lib/client/call-action";
import type { Result } from "@/lib/contracts/result";
import { pathToMove } from "./move-address";

const SharePanel = dynamic(() => import("@/components/ui/share-panel").then((module) => module.SharePanel), {
  loading: () => <Skeleton className="h-80" />,
});

/** Each gives the link's token, or null while it is off. */
export type PublicLink = {
  read: (input: { gameId: string }) => Promise<Result<string | null>>;
  set: (input: { gameId: string; on: boolean }) => Promise<Result<string | null>>;
};

type Props = {
  gameId: string;
  /** The public link's token, while it is on. */
  token: string | null;
  /** Given to those who may turn the public link on and off. */
  publicLink?: PublicLink;
  /** The move that is on the board. */
  at: number;
};

export function ReplayShare({ gameId, publicLink, at, ...given }: Props): ReactElement {
  // The move is noted on opening, so that the link holds still while the replay plays on.
  const [openedAt, setOpenedAt] = useState<number | null>(null);
  const [fromMove, setFromMove] = useState(false);
  const [token, setToken] = useState(given.token);
  const { run, pending, error } = useAction();
  const path = token ? `/replays/${token}` : `/games/${gameId}/replay`;

  async function open(): Promise<void> {
    setOpenedAt(at);
    // Another player may have turned the link on or off since this page loaded.
    const current = publicLink && (await callAction(() => publicLink.read({ gameId })));
    if (current?.ok) setToken(current.value);
  }

  return (
    <>
      <Button variant="quiet" size="icon" aria-label="Share" onClick={open}>
        <Share2 />
      </Button>
      <Dialog open={openedAt !== null} onClose={() => setOpenedAt(null)} title="Share this replay">
        <div className="mb-3 space-y-1">
          {publicLink && (
            <Switch
              label="Public link"
              hint={
                token
                  ? "Anyone with the link sees the names and moves, but not the chat. Turning it off ends this link for good."
                  : "While this is off, the link opens only for this game's players."
              }
              checked={(token !== null) !== pending}
              onChange={() => pending || run(() => publicLink.set({ gameId, on: !token }), setToken)}
            />
          )}
          {!publicLink && !token && <p className="text-muted">This link opens only for this game's players.</p>}
          <Notice tone="error">{error}</Notice>
          {!!openedAt && (
            <Switch label={`Start at move ${openedAt}`} checked={fromMove} onChange={() => setFromMove(!fromMove)} />
          )}
        </div>
        <SharePanel path={pathToMove(path, fromMove ? (openedAt ?? 0) : 0)} title="A replay of Snakes and Ladders" />
      </Dialog>
    </>
  );
}
