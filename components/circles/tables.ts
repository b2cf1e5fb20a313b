import type { Placed } from "@/components/game/victory/podium";
import type { Circle, CircleMember, Season, Standings } from "@/lib/contracts/circles";

export type TableRow = Standings[number] & Pick<CircleMember, "name" | "token">;

/** The standings of one season, or of all games. `leaders` are an ended season's champions, even if they have left. */
export type LeagueTable = { season?: Season; rows: TableRow[]; leaders: Pick<CircleMember, "name" | "token">[] };

export function tableOf({ members, standings }: Pick<Circle, "members" | "standings">, season?: Season): LeagueTable {
  const rows = (season?.standings ?? standings).flatMap((row) => {
    const member = members.find(({ id }) => id === row.memberId);
    return member ? [{ ...row, name: member.name, token: member.token }] : [];
  });
  const ahead = rows.filter(({ place, points }) => place === 1 && points > 0);
  return { season, rows, leaders: season?.endedAt ? season.champions : ahead };
}

/** A season's while it runs, and afterwards until another game has been played. */
export function currentTable(circle: Circle): LeagueTable {
  const [season] = circle.seasons;
  const lastPlayed = circle.past.games[0]?.endedAt ?? "";
  const current = season && (!season.endedAt || (season.champions.length > 0 && season.endedAt >= lastPlayed));
  return tableOf(circle, current ? season : undefined);
}

/** The leaders, and whoever else has points and one of the first three places. */
export function podiumOf({ rows, leaders }: LeagueTable): Placed[] {
  const chasers = rows.filter(({ place, points }) => place > 1 && place <= 3 && points > 0);
  return [...leaders.map((leader) => ({ ...leader, place: 1 })), ...chasers].map(({ name, token, place }, index) => {
    return { id: `${index} ${name}`, name, token, place };
  });
}
