// A backup is gzipped JSON lines: a header, then batches of rows. The header's counts say when it is whole.
import { z } from "zod";

export const BACKUP_FORMAT = "snakes-and-ladders-backup";
export const BACKUP_VERSION = 1;

const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  /** How many migrations had run. */
  schema: z.int().min(1),
  createdAt: z.iso.datetime(),
  /** The number of rows in each table. */
  tables: z.record(z.string(), z.int().min(0)),
});

const labelSchema = z.object({ format: z.literal(BACKUP_FORMAT), version: z.number() });
const batchSchema = z.object({ table: z.string(), rows: z.array(z.unknown()) });

export type Header = z.infer<typeof headerSchema>;
export type Batch = { table: string; count: number; line: string };
export type Backup = { header: Header; batches: AsyncIterable<Batch> };
export type Progress = (rowsDone: number, rowsInAll: number) => void;

const problems = {
  foreign: "That file is not a Snakes and Ladders backup.",
  newer: "That backup was made by a newer release of Snakes and Ladders. Upgrade to restore it.",
  damaged: "The backup is cut off or damaged.",
};

export class BackupError extends Error {
  constructor(problem: keyof typeof problems) {
    super(`${problems[problem]} Nothing was changed.`);
  }
}

const LONGEST_LINE = 128 * 1024 * 1024;

/** Not readline, which may also break at U+2028, a character that a chat message can hold. */
async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of text) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > LONGEST_LINE) throw new BackupError("damaged");
    yield* lines;
  }
  if (unfinished) throw new BackupError("damaged");
}

async function readHeader(lines: AsyncGenerator<string>): Promise<Header> {
  const first = await lines
    .next()
    .then(({ value }): unknown => JSON.parse(value))
    .catch((error: NodeJS.ErrnoException) => {
      throw new BackupError(error.code === "Z_BUF_ERROR" ? "damaged" : "foreign");
    });
  const label = labelSchema.safeParse(first);
  if (!label.success) throw new BackupError("foreign");
  const header = headerSchema.safeParse(first);
  if (!header.success) throw new BackupError(label.data.version > BACKUP_VERSION ? "newer" : "damaged");
  return header.data;
}

async function* readBatches(lines: AsyncGenerator<string>, header: Header, report: Progress): AsyncGenerator<Batch> {
  const owed = new Map(Object.entries(header.tables));
  const total = rowsIn(header);
  let done = 0;
  try {
    for await (const line of lines) {
      const { table, rows } = batchSchema.parse(JSON.parse(line));
      const left = (owed.get(table) ?? -1) - rows.length;
      if (left < 0) throw new BackupError("damaged");
      owed.set(table, left);
      yield { table, count: rows.length, line };
      done += rows.length;
      report(done, total);
    }
  } catch {
    throw new BackupError("damaged");
  }
  if (done !== total) throw new BackupError("damaged");
}

function rowsIn({ tables }: Header): number {
  return Object.values(tables).reduce((sum, count) => sum + count, 0);
}

/** Reads the header now and the rest as it is used. Going through the batches throws unless every row is there. */
export async function parseBackup(text: AsyncIterable<string>, report: Progress): Promise<Backup> {
  const lines = linesOf(text);
  const header = await readHeader(lines);
  return { header, batches: readBatches(lines, header, report) };
}
