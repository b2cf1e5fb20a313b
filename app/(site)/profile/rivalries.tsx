import Link from "next/link";
import type { ReactElement } from "react";
import { PersonRow } from "@/components/account/person-row";
import { Card } from "@/components/ui/card";
import type { Rivalry } from "@/lib/server/accounts/record";

function Score({ games, wins, losses }: Rivalry): ReactElement {
  if (games === 0) return <span className="text-muted">No games yet</span>;
  const standing = wins === losses ? "Level" : wins > losses ? "You lead" : "They lead";
  return (
    <p className="text-right leading-tight">
      <span className={`block font-display font-semibold text-xl ${wins > losses ? "text-good" : ""}`}>
        {standing} {Math.max(wins, losses)}–{Math.min(wins, losses)}
      </span>
      <span className="text-muted">{games === 1 ? "1 game" : `${games} games`}</span>
    </p>
  );
}

export function Rivalries({ rivalries }: { rivalries: Rivalry[] }): ReactElement {
  return (
    <Card title="Against your friends" aria-label="Against your friends">
      {rivalries.length === 0 ? (
        <p className="text-muted">
          <Link href="/friends" className="link">
            Add a friend
          </Link>
          , and your score against them is kept here.
        </p>
      ) : (
        <ul className="-my-2 grid grid-cols-1 gap-x-12 md:grid-cols-2">
          {rivalries.map((rivalry) => (
            <PersonRow key={rivalry.friend.id} person={rivalry.friend}>
              <Score {...rivalry} />
            </PersonRow>
          ))}
        </ul>
      )}
    </Card>
  );
}
