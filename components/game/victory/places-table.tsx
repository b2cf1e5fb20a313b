import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { tallyOf } from "@/components/board/words/tally";
import { ordinal } from "../players/standings";
import { useScene } from "../scene";

export function PlacesTable(): ReactElement {
  const { game, playback, standings } = useScene();
  const inSeries = game.rematchOf !== null;
  const columns = ["Rolls", "Climbs", "Slides", ...(inSeries ? ["Wins"] : [])];
  return (
    <table className="w-full table-fixed text-center tabular-nums">
      <thead>
        <tr className="text-muted text-xs *:pb-1">
          <th scope="col" className="pl-2 text-left">
            Place
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className="w-11 sm:w-14">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings
          .toSorted((a, b) => a.rank - b.rank)
          .map(({ seat, rank }) => {
            const { rolls, climbs, slides } = tallyOf(playback.shownMoves, seat.seat);
            return (
              <tr
                key={seat.id}
                className={`*:first:rounded-l-xl *:last:rounded-r-xl ${rank === 1 ? "*:bg-note-soft" : ""}`}
              >
                <th scope="row" className="py-1.5 pl-1.5 text-left">
                  <span className="flex items-center gap-1.5">
                    <TokenIcon token={seat.token} name={seat.name} className="size-7" />
                    <span className="min-w-0 leading-tight">
                      <bdi className="block truncate text-left">{seat.name}</bdi>
                      <span className="block font-semibold text-muted text-xs">
                        {seat.resigned ? "Resigned" : ordinal(rank)}
                        {seat.kind === "bot" && " · Computer"}
                      </span>
                    </span>
                  </span>
                </th>
                <td>{rolls}</td>
                <td>{climbs}</td>
                <td>{slides}</td>
                {inSeries && <td className="font-display font-semibold text-xl">{game.score[seat.seat]}</td>}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
