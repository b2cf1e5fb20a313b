import { Fragment, type ReactElement } from "react";

const MOST_NAMED = 3;

/** "Ada", "Ada and Ben", "Ada, Ben and Cy", "Ada, Ben and 5 others". */
export function Names({ of }: { of: readonly { name: string }[] }): ReactElement {
  const named = of.length > MOST_NAMED ? of.slice(0, MOST_NAMED - 1) : of;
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
      {others > 0 && ` and ${others} others`}
    </>
  );
}
