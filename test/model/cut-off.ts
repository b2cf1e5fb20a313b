import { NoopLogger } from "drizzle-orm";
import { vi } from "vitest";

/**
 * Runs `work` as on a server that is killed after so many statements: no later one reaches the database, and an open
 * transaction is rolled back. True if it was cut off, and false if it needed no more than that.
 */
export async function cutOffAfter(statements: number, work: () => Promise<unknown>) {
  let sent = 0;
  // Drizzle tells its logger of each statement just before sending it, on either driver.
  const logged = vi.spyOn(NoopLogger.prototype, "logQuery").mockImplementation(() => {
    if (++sent > statements) throw new Error("The server was killed");
  });
  try {
    await work();
  } catch (error) {
    if (sent <= statements) throw error;
  } finally {
    logged.mockRestore();
  }
  return sent > statements;
}
