// Loaded into a server by the benchmark. On SIGUSR2 it prints the memory in use after collecting garbage.
process.on("SIGUSR2", () => {
  globalThis.gc();
  const { rss: rssCollected, heapUsed, external } = process.memoryUsage();
  process.stdout.write(`memory ${JSON.stringify({ rssCollected, live: heapUsed + external })}\n`);
});
