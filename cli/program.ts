import { Command, Option } from "commander";
import type { Settings } from "@/lib/server/platform/settings";
import { description, name, version } from "@/package.json";
import { environment, type Flags, settingsFrom } from "./settings";

type Options = Flags & { force?: boolean; dev?: boolean; remove?: boolean };

const USAGE_ERROR = 2;

const port = new Option("-p, --port <port>", "port to listen on (PORT, or 3000)");
const host = new Option("--host <address>", "0.0.0.0 opens it to the home network (HOST, or this computer only)");
const share = new Option("--share", "give it a public address, through Tailscale Funnel or cloudflared (SHARE)");
const dataDir = new Option("--data-dir <folder>", "where the embedded database is (DATA_DIR, or .data)");

const FOOTER = `
Settings come from the environment, or from a .env file in the current folder.
With DATABASE_URL set, every command but demo uses that PostgreSQL database.

Examples:
  ${name} --host 0.0.0.0
  ${name} --share
  ${name} backup family.backup
  DATABASE_URL=postgres://localhost/snakes ${name} restore family.backup`;

/** Each command's code is loaded when it is run, so that help is quick and a server carries only what it uses. */
export function makeProgram(): Command {
  const program = new Command(name)
    .description(description)
    .version(version, "-v, --version")
    .addOption(port)
    .addOption(host)
    .addOption(share)
    .addOption(dataDir)
    .addOption(new Option("--dev").hideHelp())
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", FOOTER)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));
  const options = (): Options => program.opts();
  const settings = (): Settings => settingsFrom(environment(), options());

  program
    .command("serve", { isDefault: true })
    .description("run the server (the default)")
    .allowExcessArguments()
    .action(async (_, { args: [stray] }: Command) => {
      if (stray) program.error(`error: unknown command '${stray}'. See ${name} --help`);
      const chosen = settings();
      await (await import("./commands/serve")).serve(chosen, Boolean(options().dev));
    });
  program
    .command("demo")
    .description("run a throwaway server with people, games and replays")
    .action(async () => (await import("./commands/demo")).demo(options()));
  program
    .command("backup")
    .description("save everything to one file, even while the server runs")
    .argument("[file]", "by default, a dated name in the current folder")
    .option("--force", "replace the file if it exists")
    .action(async (file: string | undefined, { force = false }: Options) =>
      (await import("./commands/backup")).backup(settings(), file, force),
    );
  program
    .command("restore")
    .description("load a backup into either kind of database, with the server stopped")
    .argument("<file>")
    .option("--force", "replace the accounts and games that are there")
    .action(async (file: string, { force = false }: Options) =>
      (await import("./commands/restore")).restore(settings(), file, force),
    );
  program
    .command("reset-password")
    .description("give someone a new password, even while the server runs")
    .argument("<user>")
    .action(async (user: string) => (await import("./commands/reset-password")).resetPassword(settings(), user));
  program
    .command("owner")
    .description("make someone an owner, who looks after the site from its pages")
    .argument("<user>")
    .option("--remove", "make them an ordinary player again")
    .action(async (user: string, { remove = false }: Options) =>
      (await import("./commands/owner")).owner(settings(), user, remove),
    );
  program
    .command("verify")
    .description("check an exported game's dice and moves, offline")
    .argument("<file>")
    .action(async (file: string) => (await import("./commands/verify")).verify(file));
  return program;
}
