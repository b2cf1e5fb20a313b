export const dynamic = "force-dynamic";

/** Does nothing, on purpose: a liveness probe that a database outage doesn't fail, and the benchmark's ceiling. */
export function GET(): Response {
  return new Response(null, { status: 204 });
}
