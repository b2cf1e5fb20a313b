import type { QueryClient, QueryKey } from "@tanstack/react-query";

/**
 * Fetches again. A read already under way may predate the news, so another follows it. Cancelling it instead would
 * starve the screen while thirty people roll, and this way any number of calls share those two reads.
 */
export async function refresh(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const refetch = (): Promise<void> => client.invalidateQueries({ queryKey }, { cancelRefetch: false });
  if (client.isFetching({ queryKey }) > 0) await refetch();
  await refetch();
}
