import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { isRacing } from "@/lib/engine/places";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";

type Props = { onClose: () => void };

export function StepAway({ onClose }: Props): ReactElement {
  const { game } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useChange();
  return (
    <div className="space-y-3">
      <p>
        The game rolls for you, with the same dice you would have had, so nobody has to wait. Press “I'm back” whenever
        you like. If everyone is away, the game pauses.
      </p>
      <Notice tone="error">{error}</Notice>
      <Button
        variant="accent"
        pending={pending}
        onClick={() => run(() => actions.away({ gameId: game.id, away: true }), onClose)}
      >
        Roll for me
      </Button>
    </div>
  );
}

export function Resign({ onClose }: Props): ReactElement {
  const { game, mySeats } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useChange();
  const [seat, setSeat] = useState<number>();
  const racing = game.seats.filter((player) => mySeats.includes(player.seat) && isRacing(game, player));
  return (
    <div className="space-y-3">
      {racing.length > 1 && (
        <Select
          label="Who is leaving?"
          value={seat ?? ""}
          onChange={({ target }) => setSeat(target.value === "" ? undefined : Number(target.value))}
        >
          <option value="">Everyone on this device</option>
          {racing.map((player) => (
            <option key={player.id} value={player.seat}>
              {player.name}
            </option>
          ))}
        </Select>
      )}
      <p>Resigning means last place, and there is no way back in. The others play on.</p>
      <Notice tone="error">{error}</Notice>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button onClick={onClose}>Keep playing</Button>
        <Button
          variant="danger"
          pending={pending}
          onClick={() => run(() => actions.resign({ gameId: game.id, seat }), onClose)}
        >
          Resign
        </Button>
      </div>
    </div>
  );
}
