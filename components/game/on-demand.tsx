import { type ComponentType, type FunctionComponent, lazy, type ReactElement, Suspense } from "react";
import { reloadForMissingCode } from "@/lib/client/missing-code";

/** A component whose code is fetched when it is first shown. The game carries on around it, even if that fails. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  const Loaded = lazy(async () => ({ default: await load().catch(reloadForMissingCode) }));
  return (props: Props): ReactElement => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
