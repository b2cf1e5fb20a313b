import { Hourglass, Pencil, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name, tags } from "@/components/i18n/tags";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import type { Seat } from "@/lib/contracts/game";
import { offersChoices } from "@/lib/engine/traits";
import { withdrawInvitationAction } from "./actions";
import { type LobbyState, useLobby } from "./lobby-context";
import { powersOver, SeatForm } from "./seat-form";

type Role = "bot" | "easy" | "hard" | "withYou" | "local" | "youHost" | "you" | "host" | "guest" | "joined";

/** Above this many, the squares get smaller. */
const MOST_AT_FULL_SIZE = 9;

const squareColours = ["bg-square-1", "bg-square-2", "bg-square-3", "bg-square-4", "bg-square-5"];

function roleOf({ kind, userId, botLevel }: Seat, { game, viewerId }: LobbyState): Role {
  if (kind === "bot") return offersChoices(game.rules) && botLevel ? botLevel : "bot";
  if (kind === "local") return userId === viewerId ? "withYou" : "local";
  const hosts = userId === game.host?.userId;
  if (userId === viewerId) return hosts ? "youHost" : "you";
  if (hosts) return "host";
  return kind === "guest" ? "guest" : "joined";
}

type SquareProps = { picture: ReactNode; name: string; note: ReactNode; className: string; children?: ReactNode };

/** Each player waits on a square of their own. */
function Square({ picture, name, note, className, children }: SquareProps): ReactElement {
  return (
    <li
      className={`relative flex min-w-0 flex-col items-center justify-center rounded-control border-2 px-1.5 pt-4 pb-2.5 text-center motion-safe:animate-pop-in ${className}`}
    >
      {picture}
      <Name className="mt-1 max-w-full font-display font-semibold text-lg leading-tight">{name}</Name>
      <span className="max-w-full text-sm leading-tight">{note}</span>
      <span className="absolute end-0 top-0">{children}</span>
    </li>
  );
}

export function Roster(): ReactElement {
  const t = useTranslations("lobby.roster");
  const common = useTranslations("common");
  const plainName = usePlainName();
  const lobby = useLobby();
  const { game, viewerId, isHost, show } = lobby;
  const withdrawal = useAction();
  const [editedId, setEditedId] = useState<string>();
  const edited = game.seats.find(({ id }) => id === editedId);
  const expected = game.invited.flatMap(({ userId, name, localPlayers }) => [
    { userId, name, comesWith: null },
    ...localPlayers.map((local) => ({ userId, name: local, comesWith: name })),
  ]);
  const count = game.seats.length + expected.length;
  const crowd = count > MOST_AT_FULL_SIZE;
  const tokenSize = crowd ? "size-10" : "size-16 sm:size-20";

  return (
    <Panel title={common("players", { count })}>
      {count === 0 && (
        <p className="rounded-control border-2 border-line border-dashed p-8 text-center text-muted">{t("empty")}</p>
      )}
      <ul
        aria-label={t("label")}
        className={`grid gap-2 ${crowd ? "grid-cols-[repeat(auto-fill,minmax(6rem,1fr))]" : "grid-cols-2 sm:grid-cols-[repeat(auto-fill,minmax(9rem,1fr))]"}`}
      >
        {game.seats.map((seat, index) => {
          const may = powersOver(seat, lobby);
          const isOwn = seat.userId === viewerId && seat.kind !== "local";
          return (
            <Square
              key={seat.id}
              name={seat.name}
              note={t(`roles.${roleOf(seat, lobby)}`)}
              picture={<TokenIcon token={seat.token} name={seat.name} className={`drop-shadow-md ${tokenSize}`} />}
              className={`${squareColours[index % squareColours.length]} ${seat.userId === viewerId ? "border-edge" : "border-transparent"}`}
            >
              {(may.pickToken || may.remove) && (
                <Button
                  variant="quiet"
                  size="icon"
                  className="items-start! justify-end! p-1.5"
                  aria-label={isOwn ? t("ownToken") : t("change", { name: plainName(seat.name) })}
                  onClick={() => setEditedId(seat.id)}
                >
                  <Pencil className="size-4.5!" />
                </Button>
              )}
            </Square>
          );
        })}
        {expected.map(({ userId, name, comesWith }) => (
          <Square
            key={`${userId} ${name}`}
            name={name}
            note={comesWith === null ? t("invited") : t.rich("comesWith", { name: comesWith, ...tags })}
            picture={<Hourglass className={`text-muted ${tokenSize} ${crowd ? "p-2" : "p-4 sm:p-5"}`} />}
            className="border-edge border-dashed"
          >
            {isHost && userId !== viewerId && comesWith === null && (
              <Button
                variant="quiet"
                size="icon"
                className="items-start! justify-end! p-1"
                aria-label={t("withdraw", { name: plainName(name) })}
                onClick={() => withdrawal.run(() => show(withdrawInvitationAction({ gameId: game.id, userId })))}
              >
                <X />
              </Button>
            )}
          </Square>
        ))}
      </ul>
      <Notice tone="error" className="mt-3">
        {withdrawal.error}
      </Notice>
      <Dialog open={edited !== undefined} onClose={() => setEditedId(undefined)} title={<Name>{edited?.name}</Name>}>
        {edited && <SeatForm seat={edited} onDone={() => setEditedId(undefined)} />}
      </Dialog>
    </Panel>
  );
}
