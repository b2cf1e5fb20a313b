import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { sameToken, type TokenLook, tokenColours, tokenShapes } from "@/lib/contracts/tokens";

type Props = {
  value: TokenLook;
  onChange: (token: TokenLook) => void;
  /** Other players' tokens. */
  taken?: readonly TokenLook[];
  /** Gives the tokens their initial. */
  name?: string;
};

/** Two groups of radio buttons, which a surrounding form sends as `colour` and `shape`. */
export function TokenPicker({ value, onChange, taken = [], name }: Props): ReactElement {
  const t = useTranslations("common.token");
  const isFree = (token: TokenLook): boolean => !taken.some((other) => sameToken(token, other));
  // A colour stays on offer while any of its shapes is free.
  const inColours = tokenColours.map((colour) => {
    const wished = { ...value, colour };
    return [wished, ...tokenShapes.map((shape) => ({ colour, shape }))].find(isFree) ?? wished;
  });
  const groups = [
    { part: "colour", tokens: inColours },
    { part: "shape", tokens: tokenShapes.map((shape) => ({ ...value, shape })) },
  ] as const;

  return (
    <div className="space-y-3">
      {groups.map(({ part, tokens }) => (
        <fieldset key={part} className="min-w-0">
          <legend className="mb-1 font-bold">{t(part)}</legend>
          <div className="flex flex-wrap gap-1">
            {tokens.map((token) => (
              <label key={token[part]} className="relative grid size-12 place-items-center sm:size-13">
                <input
                  type="radio"
                  autoComplete="off"
                  name={part}
                  value={token[part]}
                  aria-label={t(`names.${token[part]}`)}
                  checked={token[part] === value[part]}
                  disabled={!isFree(token)}
                  onChange={() => onChange(token)}
                  className="peer absolute inset-0 size-full appearance-none rounded-control border-3 border-transparent checked:border-good checked:bg-good-soft enabled:cursor-pointer enabled:hover:not-checked:bg-ink/8"
                />
                <TokenIcon
                  token={token}
                  name={name}
                  className="pointer-events-none relative size-10 peer-disabled:opacity-20"
                />
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
