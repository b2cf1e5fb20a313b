import { Fragment, type ReactElement } from "react";

const MOST_NAMED = 3;

/** "Ada", "Ada and Ben", "Ada, Ben and Cy", "Ada, Ben and 5 others". */
export function Names({ of, most = MOST_NAMED }: { of: readonly { name: string }[]; most?: number }): ReactElement {
  const named = of.length > most ? of.slice(0, Math.max(1, most - 1)) : of;
  const others = of.length - named.length;
  return (
    <>
      {named.map(({ name }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and these hold no state
        <Fragment key={index}>
          {index > 0 && (index === of.length - 1 ? " and " : ", ")}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
      {others > 0 && ` and ${others} other${others > 1 ? "s" : ""}`}
    </>
  );
}
