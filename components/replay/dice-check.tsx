import { type ReactElement, useMemo } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { diceReceipt } from "@/lib/client/dice-entropy";
import type { GameFile } from "@/lib/contracts/game-file";
import { diceFinding } from "./dice-finding";

export function DiceCheck({ game }: { game: GameFile }): ReactElement {
  const { tone, headline, detail } = useMemo(() => diceFinding(game, diceReceipt(game.id)), [game]);
  const { commitment, seed, entropy } = game.fairness;
  const numbers = {
    "Fingerprint (SHA-256)": commitment,
    "Secret number": seed ?? "Not shown yet",
    "The players' random numbers": entropy.map((share) => share || "none").join(", "),
  };
  return (
    <div className="space-y-3">
      <Notice tone={tone}>
        <p className="font-display text-lg">{headline}</p>
        <p className="font-medium">{detail}</p>
      </Notice>
      <h3 className="text-lg">How it works</h3>
      <p>
        Before the game, the server picked a secret number and showed only its fingerprint. Then each player's browser
        added a random number. Together they fix every roll. Once the secret is out, your own browser works all the
        rolls out again and compares them.
      </p>
      <h3 className="text-lg">What it doesn't prove</h3>
      <p>Whoever runs the server could have peeked at the rolls to come. They could not have changed one unnoticed.</p>
      <Disclosure title="The numbers">
        <dl className="space-y-1">
          {Object.entries(numbers).map(([name, value]) => (
            <div key={name}>
              <dt className="font-bold">{name}</dt>
              <dd className="break-all font-mono text-muted text-sm">{value}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </div>
  );
}
