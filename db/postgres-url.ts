// Providers write their URLs for many clients. The driver sends any parameter that it doesn't know to PostgreSQL as a
// setting, so other clients' parameters are translated or left out here. PostgreSQL refuses the rest by name.

/** They label the URL, or tune what the server tunes for itself. */
const IGNORED = [
  "supa",
  "workaround",
  "pool_timeout",
  "socket_timeout",
  "statement_cache_size",
  "max_connection_lifetime",
  "max_idle_connection_lifetime",
  "uselibpqcompat",
  "keepalives",
  "keepalives_idle",
  "keepalives_interval",
  "keepalives_count",
];

const TLS_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const TLS_CHOICES = ["sslmode", "ssl", "sslrootcert", "sslcert", "sslkey"];

function take(parameters: URLSearchParams, name: string): string | null {
  const value = parameters.get(name);
  parameters.delete(name);
  return value;
}

function settleTls(parameters: URLSearchParams): void {
  if (parameters.get("sslmode") === "no-verify") parameters.set("sslmode", "require");
  if (take(parameters, "sslaccept") === "strict") parameters.set("sslmode", "verify-full");
  const mode = parameters.get("sslmode");
  if (mode !== null && !TLS_MODES.includes(mode)) throw new Error(`sslmode must be one of ${TLS_MODES.join(", ")}`);
  // Left to itself the driver would never encrypt, where libpq does whenever the server can.
  const chosen = TLS_CHOICES.some((name) => parameters.has(name)) || process.env.PGSSLMODE || process.env.PGSSL;
  if (!chosen) parameters.set("sslmode", "prefer");
}

/** The URL to give the driver, and whether it says that it leads to a pooler. Throws for what can't be honoured. */
export function readPostgresUrl(given: string): { url: string; pooled: boolean } {
  // Not `URL`, which refuses a list of hosts.
  const [address, ...query] = given.split("?");
  const parameters = new URLSearchParams(query.join("?"));
  for (const name of IGNORED) parameters.delete(name);
  const pooled = take(parameters, "pgbouncer") === "true";
  if ((take(parameters, "schema") ?? "public") !== "public") {
    throw new Error("schema can only be public: give the site a database of its own");
  }
  const limit = take(parameters, "connection_limit");
  if (limit !== null && !/^[1-9]\d*$/.test(limit)) throw new Error("connection_limit must be a whole number from 1");
  if (limit) parameters.set("max", limit);
  settleTls(parameters);
  return { url: `${address}?${parameters}`, pooled };
}
