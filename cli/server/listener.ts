import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { Settings } from "@/lib/server/platform/settings";

const TIMEOUTS = {
  // Longer than a proxy keeps an idle connection, so that it never sends into one that is closing.
  keepAliveTimeout: 125_000,
  // For receiving a request, which is at most 256 KB. A reply may stream for as long as it likes.
  headersTimeout: 20_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 5000,
};

function listenProblem({ code, message }: NodeJS.ErrnoException, { HOST, PORT }: Settings): string {
  if (code === "EADDRINUSE") return `Port ${PORT} is already in use. Choose another with --port or PORT.`;
  if (code === "EACCES") return `This user may not listen on port ${PORT}. Choose one above 1023 with --port or PORT.`;
  if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "")) {
    return `HOST: ${HOST} is not an address of this computer. Use 127.0.0.1, or 0.0.0.0 for the home network.`;
  }
  return `Can't listen on ${HOST}, port ${PORT}: ${message}`;
}

/** Requests wait until `answerWith` is called, so the port can be taken before the slow work of starting. */
export async function listen(
  settings: Settings,
): Promise<{ server: Server; answerWith: (to: RequestListener) => void }> {
  const waiting: Parameters<RequestListener>[] = [];
  let answer: RequestListener = (...call) => void waiting.push(call);
  const server = createServer(TIMEOUTS, (request, response) => {
    if (!server.listening) response.setHeader("connection", "close");
    answer(request, response);
  });
  await once(server.listen(settings.PORT, settings.HOST), "listening").catch((error) => {
    throw new Error(listenProblem(error, settings));
  });
  const answerWith = (listener: RequestListener): void => {
    answer = listener;
    for (const call of waiting.splice(0)) listener(...call);
  };
  return { server, answerWith };
}

/** Takes no new connections, and resolves when the requests in flight have been answered. */
export async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 25);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
}
