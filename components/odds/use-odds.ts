import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { askWorker } from "./ask-worker";
import type { OddsReply, OddsRequest, Topic } from "./questions";

/** `stale` says that the answer is still the one to an earlier input. */
export type Odds<Name extends Topic> = { answer: OddsReply<Name> | undefined; stale: boolean };

/** Keeps showing the last answer while the next is worked out. A null input asks nothing. */
export function useOdds<Name extends Topic>(name: Name, input: OddsRequest<Name>["input"] | null): Odds<Name> {
  const { data, isPlaceholderData } = useQuery<OddsReply<Name>>({
    queryKey: ["odds", name, JSON.stringify(input)],
    queryFn: input === null ? skipToken : ({ signal }) => askWorker({ name, input }, signal),
    placeholderData: keepPreviousData,
    staleTime: "static",
  });
  return { answer: input === null ? undefined : data, stale: isPlaceholderData };
}
