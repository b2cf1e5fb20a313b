import type { z } from "zod";

/** One route of the JSON API. The route's handler and the OpenAPI document are both made from it. */
export type Endpoint = {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** From the site's root, with parameters in braces: /api/v1/games/{id}. */
  path: string;
  summary: string;
  /** Needs no token. */
  open?: true;
  /** Needs no token when the query has `watch`, a link's token. */
  watchable?: true;
  /** Answers with an ETag, and with 304 to an If-None-Match that still holds. */
  tagged?: true;
  /** JSON, or "bytes" for a file. */
  body?: z.ZodType | "bytes";
  query?: z.ZodObject;
  /** 200 unless given. */
  status?: 201 | 204 | 303;
  reply?: z.ZodType;
};
