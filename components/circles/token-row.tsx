import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import type { CircleMember } from "@/lib/contracts/circles";

type Props = { of: readonly Pick<CircleMember, "name" | "token">[]; most: number; size: string };

/** Tokens shoulder to shoulder. Decorative, like each of them. */
export function TokenRow({ of, most, size }: Props): ReactElement {
  return (
    <span className="flex shrink-0 -space-x-2">
      {of.slice(0, most).map(({ name, token }) => (
        <TokenIcon key={token.colour + token.shape + name} token={token} name={name} className={size} />
      ))}
    </span>
  );
}
