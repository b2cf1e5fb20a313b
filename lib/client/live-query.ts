import { type QueryKey, useQuery, useQueryClient } from "@tanstack/react-query";
import { polling } from "./connection";
import { useLiveUpdates, useStreamEvents } from "./live-updates";
import { RefusedRead } from "./read";
import { refresh } from "./refresh";

/** `gone` says that it was deleted, or that the viewer is signed out. */
export type Live<Value> = { value: Value; gone: boolean; readAgain: () => Promise<void> };

/** Read again whenever the server says that `subject` has changed. */
export function useLive<Value>(
  subject: string,
  queryKey: QueryKey,
  rendered: Value,
  queryFn: () => Promise<Value>,
): Live<Value> {
  const client = useQueryClient();
  const readAgain = (): Promise<void> => refresh(client, queryKey);
  useLiveUpdates();
  useStreamEvents({ changed: (event) => event.subject === subject && readAgain(), gap: readAgain });
  const { data, error } = useQuery({ queryKey, queryFn, initialData: rendered, ...polling });
  return { value: data as Value, gone: error instanceof RefusedRead && [401, 404].includes(error.status), readAgain };
}
