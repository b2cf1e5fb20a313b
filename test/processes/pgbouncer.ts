import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { freePort } from "@/scripts/postgres.mjs";
import { isRoot } from "@/scripts/run.mjs";
import { temporaryFolder } from "./server";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
export const pgbouncerPath = folders.map((folder) => join(folder, "pgbouncer")).find((path) => existsSync(path));

/**
 * PgBouncer in transaction mode, with fewer connections than one server wants. Gives the database's URL through it.
 * With `tls` it takes only encrypted connections.
 */
export async function startPgbouncer(databaseUrl: string, tls?: { cert: string; private: string }) {
  const [url, port, folder] = [new URL(databaseUrl), await freePort(), temporaryFolder()];
  const config = join(folder.path, "pgbouncer.ini");
  const pem = join(folder.path, "tls.pem");
  if (tls) {
    writeFileSync(pem, `${tls.cert}\n${tls.private}`);
    chmodSync(pem, 0o644);
  }
  writeFileSync(
    config,
    `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
${tls ? `client_tls_sslmode = require\nclient_tls_cert_file = ${pem}\nclient_tls_key_file = ${pem}` : ""}
`,
  );
  chmodSync(folder.path, 0o755);
  chmodSync(config, 0o644);
  // It refuses to run as root.
  const child = spawn(String(pgbouncerPath), [...(isRoot ? ["-u", "postgres"] : []), config]);
  await new Promise((resolve, reject) => {
    let printed = "";
    child.stderr.on("data", (text) => {
      printed += text;
      if (printed.includes("process up")) resolve(null);
    });
    child.once("close", () => reject(new Error(`PgBouncer ended:\n${printed}`)));
  });
  url.port = String(port);
  const stop = async () => {
    child.kill("SIGKILL");
    await once(child, "close");
    folder.remove();
  };
  return { url: url.href, stop };
}
