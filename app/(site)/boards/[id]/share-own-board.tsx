import { Share2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { shareBoardAction } from "../actions";

const SharePanel = dynamic(() => import("@/components/ui/share-panel").then((module) => module.SharePanel));

/** A saved board is private until its owner turns its link on. */
export function ShareOwnBoard({ id, shareToken }: { id: string; shareToken: string | null }): ReactElement {
  const [open, setOpen] = useState(false);
  const [token, setToken] = useState(shareToken);
  const { run, error } = useAction();
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Share2 /> Share
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Share this board">
        <div className="space-y-3">
          <Switch
            label="Anyone with the link can see it"
            hint={
              token ? "Turning this off ends the link for good." : "They can play on it and copy it, but not change it."
            }
            checked={token !== null}
            onChange={() =>
              run(
                () => shareBoardAction({ id, shared: !token }),
                (link) => setToken(link.shareToken),
              )
            }
          />
          <Notice tone="error">{error}</Notice>
          {token && <SharePanel path={`/boards/${token}`} title="A Snakes and Ladders board" />}
        </div>
      </Dialog>
    </>
  );
}
