import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type Live, useLive } from "@/lib/client/live-query";
import { useStreamEvents } from "@/lib/client/live-updates";
import { readJson } from "@/lib/client/read";
import type { Circle, CircleGame, Invitation } from "@/lib/contracts/circles";
import { circleLimits, circleSubject } from "@/lib/contracts/groups";
import type { GamePatch } from "@/lib/contracts/patch";

/** A summary has no version. If a patch was missed, the next read puts it right. */
function patched(game: CircleGame, { gameId, changes, seats }: GamePatch): CircleGame {
  if (game.id !== gameId) return game;
  const { toMove = game.toMove, paused = game.paused } = changes;
  return { ...game, toMove, paused, seats: game.seats.map((seat, index) => ({ ...seat, ...seats[index] })) };
}

/** Without `rendered` it is undefined until the first read. Rolls in its games are followed without reading. */
export function useCircle<Held extends Circle | undefined>(id: string, rendered: Held): Live<Circle | Held> {
  const client = useQueryClient();
  const key = ["circle", id];
  const read = async (): Promise<Circle> =>
    (await readJson<{ circle: Circle }>(`/circles/${id}`, { seasons: circleLimits.seasonsPerPage })).circle;
  const live = useLive<Circle | Held>(circleSubject(id), key, rendered, read);
  const isRunning = (gameId: string): boolean => live.value?.running.some((game) => game.id === gameId) ?? false;
  useStreamEvents({
    patch: (patch) =>
      isRunning(patch.gameId) &&
      client.setQueryData<Circle>(
        key,
        (held) => held && { ...held, running: held.running.map((game) => patched(game, patch)) },
      ),
    hint: ({ gameId }) => isRunning(gameId) && live.readAgain(),
  });
  return live;
}

/** The viewer's invitation to a circle that was made of their game. Undefined until it is read. */
export function useInvitation(circleId: string): Invitation | null | undefined {
  const queryFn = (): Promise<{ circles: Invitation[] }> => readJson("/me/invitations");
  const { data } = useQuery({ queryKey: ["invitations", circleId], queryFn });
  return data && (data.circles.find(({ id }) => id === circleId) ?? null);
}
