import { randomInt } from "node:crypto";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { type Database, db, prepared } from "@/db/client";
import { games } from "@/db/schema/games";
import { joinCodes } from "@/db/schema/join-codes";
import { links } from "@/db/schema/members";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { CODE_CHARACTERS, CODE_LENGTH, parseCode } from "@/lib/contracts/join-code";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readLinks } from "@/lib/server/games/links";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { limitCodeGuesses, noteKnownCode } from "@/lib/server/limits/code-guesses";

/** What a code stands for: a group, or a game's invite link. */
export type CodeTarget = { groupId: string } | { linkToken: string };

export function noSuchCode(): Failure {
  return fail("not_found", "groupFailures.noSuchCode", { field: "code" });
}

function standsFor(target: CodeTarget): SQL {
  return "groupId" in target ? eq(joinCodes.groupId, target.groupId) : eq(joinCodes.linkToken, target.linkToken);
}

export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join("");
}

/** Made when first asked for, so that the many games which never show theirs give a guesser nothing to hit. */
export async function codeFor(target: CodeTarget): Promise<string> {
  for (;;) {
    const [found] = await db().select({ code: joinCodes.code }).from(joinCodes).where(standsFor(target));
    if (found) return found.code;
    const code = randomCode(CODE_LENGTH);
    await db()
      .insert(joinCodes)
      .values({ code, ...target })
      .onConflictDoNothing();
  }
}

/** The next `codeFor` makes another. */
export async function retireCode(target: CodeTarget, database: Database = db()): Promise<void> {
  await database.delete(joinCodes).where(standsFor(target));
}

const targetOfCode = prepared((database) =>
  database
    .select({ groupId: joinCodes.groupId, linkToken: joinCodes.linkToken })
    .from(joinCodes)
    .leftJoin(links, eq(links.token, joinCodes.linkToken))
    .leftJoin(games, eq(games.id, links.gameId))
    .where(and(eq(joinCodes.code, sql.placeholder("code")), isNull(games.endedAt)))
    .prepare("target_of_code"),
);

async function lookUp(code: string): Promise<Result<CodeTarget>> {
  const [found] = await targetOfCode().execute({ code });
  if (found?.groupId) return ok({ groupId: found.groupId });
  return found?.linkToken ? ok({ linkToken: found.linkToken }) : noSuchCode();
}

/** The only way from a typed code to what it stands for, so that every guess counts. A game's code ends with it. */
export async function followCode(typed: string, address: string): Promise<Result<CodeTarget>> {
  const code = parseCode(typed);
  return code ? limitCodeGuesses({ code, address }, () => lookUp(code)) : noSuchCode();
}

/** For whoever may pass the invite link on. Null while that link is off. */
export async function readGameCode(viewer: Viewer, input: GameInput, address: string): Promise<Result<string | null>> {
  const allowed = await checkLimit("costly", viewer.id);
  const links = allowed.ok ? await readLinks(viewer, input) : allowed;
  if (!links.ok) return links;
  if (!links.value.invite) return ok(null);
  const code = await codeFor({ linkToken: links.value.invite });
  await noteKnownCode({ code, address });
  return ok(code);
}
