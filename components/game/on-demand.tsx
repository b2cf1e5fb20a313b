import { type ComponentType, type FunctionComponent, lazy, type ReactElement } from "react";
import { LazyPart } from "@/components/ui/taken-over";
import { reloadForMissingCode } from "@/lib/client/missing-code";

const loaders = new Set<() => Promise<unknown>>();

/** Fetches the code of every such component now, for a page that may lose its network for good. */
export async function loadAllOnDemand(): Promise<void> {
  // Loading one can add more to the set, and the loop reaches those too.
  for (const load of loaders) await load().catch(() => null);
  // From here on the network can go, which a profile or a test can't tell from a pause between requests.
  performance.mark("all-code-loaded");
}

/** A component whose code is fetched when it is first shown. The game carries on around it, even if that fails. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: ReactElement,
): FunctionComponent<Props> {
  loaders.add(load);
  const Loaded = lazy(async () => ({ default: await load().catch(reloadForMissingCode) }));
  return (props: Props): ReactElement => (
    <LazyPart fallback={meanwhile}>
      <Loaded {...props} />
    </LazyPart>
  );
}
