import { Hourglass, Pencil, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Seat } from "@/lib/contracts/game";
import { withdrawInvitationAction } from "./actions";
import { type LobbyState, useLobby } from "./lobby-context";
import { powersOver, SeatForm } from "./seat-form";

function roleOf({ kind, userId, botLevel }: Seat, { game, viewerId }: LobbyState): string {
  if (kind === "bot") return game.rules.choice === "pick-one" ? `Computer, ${botLevel}` : "Computer";
  if (kind === "local") return userId === viewerId ? "With you" : "Shares a device";
  const hosts = userId === game.host?.userId;
  if (userId === viewerId) return hosts ? "You, the host" : "You";
  if (hosts) return "Host";
  return kind === "guest" ? "Guest" : "Joined";
}

type TileProps = { picture: ReactNode; name: string; note: string; className: string; children: ReactNode };

function Tile({ picture, name, note, className, children }: TileProps): ReactElement {
  return (
    <li className={`flex min-h-15 min-w-0 items-center gap-2 rounded-control border-2 pr-1 pl-2 ${className}`}>
      {picture}
      <span className="min-w-0 grow leading-tight">
        <span className="block truncate font-display font-semibold text-lg leading-tight">
          <bdi>{name}</bdi>
        </span>
        <span className="block truncate text-muted text-sm">{note}</span>
      </span>
      {children}
    </li>
  );
}

export function Roster(): ReactElement {
  const lobby = useLobby();
  const { game, viewerId, isHost, show } = lobby;
  const withdrawal = useAction();
  const [editedId, setEditedId] = useState<string>();
  const edited = game.seats.find(({ id }) => id === editedId);
  const count = game.seats.length + game.invited.length;

  return (
    <Card title={`${count} ${count === 1 ? "player" : "players"}`}>
      {count === 0 && <p className="text-muted">Nobody yet. Names appear here as people join.</p>}
      <ul aria-label="Players" className={`grid gap-2 sm:grid-cols-2 ${count > 8 ? "lg:grid-cols-3" : ""}`}>
        {game.seats.map((seat) => {
          const may = powersOver(seat, lobby);
          return (
            <Tile
              key={seat.id}
              name={seat.name}
              note={roleOf(seat, lobby)}
              picture={<TokenIcon token={seat.token} name={seat.name} className="size-10" />}
              className={`bg-paper ${seat.userId === viewerId ? "border-edge" : "border-transparent"}`}
            >
              {seat.userId === viewerId && seat.kind !== "local" && count <= 8 ? (
                <Button variant="quiet" size="small" className="px-2!" onClick={() => setEditedId(seat.id)}>
                  <Pencil /> Token
                </Button>
              ) : (
                (may.pickToken || may.remove) && (
                  <Button
                    variant="quiet"
                    size="icon"
                    aria-label={`Change ${seat.name}`}
                    onClick={() => setEditedId(seat.id)}
                  >
                    <Pencil className="size-4.5!" />
                  </Button>
                )
              )}
            </Tile>
          );
        })}
        {game.invited.map(({ userId, name }) => (
          <Tile
            key={userId}
            name={name}
            note="Invited"
            picture={<Hourglass className="size-10 p-2 text-muted" />}
            className="border-line border-dashed"
          >
            {isHost && userId !== viewerId && (
              <Button
                variant="quiet"
                size="icon"
                aria-label={`Withdraw the invitation to ${name}`}
                onClick={() => withdrawal.run(() => show(withdrawInvitationAction({ gameId: game.id, userId })))}
              >
                <X />
              </Button>
            )}
          </Tile>
        ))}
      </ul>
      <Notice tone="error" className="mt-3">
        {withdrawal.error}
      </Notice>
      <Dialog open={edited !== undefined} onClose={() => setEditedId(undefined)} title={<bdi>{edited?.name}</bdi>}>
        {edited && <SeatForm seat={edited} onDone={() => setEditedId(undefined)} />}
      </Dialog>
    </Card>
  );
}
