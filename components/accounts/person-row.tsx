import type { ReactElement, ReactNode } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import { type TokenLook, usualToken } from "@/lib/contracts/tokens";
import { Handle } from "./handle";

type Shown = { id: string; name: string; username: string | null; token: TokenLook | null };

/** A list item. The username is shown too, since anyone can take any display name. */
export function PersonRow({ person, children }: { person: Shown; children?: ReactNode }): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 py-2.5">
      <div className="flex min-w-0 grow basis-28 items-center gap-2 sm:gap-3">
        <TokenIcon token={usualToken(person)} name={person.name} className="size-9 sm:size-11" />
        <div className="min-w-0 leading-tight">
          <div className="truncate font-bold text-lg">
            <Name>{person.name}</Name>
          </div>
          <div className="truncate text-muted">
            <Handle username={person.username} />
          </div>
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2">{children}</div>
    </li>
  );
}
