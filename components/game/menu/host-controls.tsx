import { Pause, Play } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { Roster } from "../players/roster";
import { useMember, useTable } from "../table";
import { useChange } from "../use-change";
import { Confirm } from "./confirm";

export function HostControls({ onClose }: { onClose: () => void }): ReactElement {
  const { game } = useTable();
  const { actions } = useMember();
  const { run, error } = useChange();
  const [ending, setEnding] = useState(false);
  const gameId = game.id;
  if (ending) {
    return (
      <Confirm yes="End the game" send={() => actions.end({ gameId })} onClose={onClose}>
        End the game for everyone? Nobody wins, and it can't be started again.
      </Confirm>
    );
  }
  return (
    <div className="space-y-3">
      <Notice tone="error">{error}</Notice>
      <Switch
        label="Chat"
        checked={game.chat.on}
        onChange={({ target: { checked } }) => run(() => actions.switchChat({ gameId, on: checked }))}
      />
      {game.status === "playing" && (
        <>
          <div className="flex flex-wrap gap-3 *:grow">
            <Button onClick={() => run(() => (game.paused ? actions.resume : actions.pause)({ gameId }), onClose)}>
              {game.paused ? <Play /> : <Pause />}
              {game.paused ? "Resume" : "Pause"}
            </Button>
            <Button variant="danger" onClick={() => setEnding(true)}>
              End the game
            </Button>
          </div>
          <h3 className="pt-2 text-xl">Players</h3>
          <Roster />
        </>
      )}
    </div>
  );
}
