import NextLink from "next/link";
import type { ComponentProps, ReactElement } from "react";

/** Every page is drawn afresh for its viewer, so fetching one ahead of the press would cost requests and save nothing. */
export function Link(props: ComponentProps<typeof NextLink>): ReactElement {
  return <NextLink prefetch={false} {...props} />;
}
