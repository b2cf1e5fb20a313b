// Loaded into a server by the benchmark. On SIGUSR2 it prints the milliseconds of CPU time that it has used.
process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  process.stdout.write(`cpu ${(user + system) / 1000}\n`);
});
