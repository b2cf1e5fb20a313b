import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

const client = { client_id: "snakes", client_secret: "a secret for tests" };

/** A real OpenID Connect provider on loopback. Its sign-in page takes any name, and an empty one turns back. */
export async function startProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** The site's address is known only once it has started. */
  function admit(origin: string) {
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${origin}/sign-in/callback/oidc`] }],
      cookies: { keys: [client.client_secret] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      claims: { profile: ["given_name"] },
      features: { devInteractions: { enabled: false } },
      findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId, given_name: accountId }) }),
    });
    const answer = provider.callback();
    server.on("request", async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, issuer);
      if (pathname === "/favicon.ico") return response.end();
      if (!pathname.startsWith("/interaction/")) return answer(request, response);
      const accountId = searchParams.get("who");
      if (accountId === null) {
        response.setHeader("content-type", "text/html");
        return response.end('<form><input name="who" aria-label="Who"></form>');
      }
      if (accountId === "") return provider.interactionFinished(request, response, { error: "access_denied" });
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope("openid profile");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    });
  }

  return {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: client.client_id, OIDC_CLIENT_SECRET: client.client_secret },
    admit,
    stop: () => server.close().closeAllConnections(),
  };
}
