import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, globalAgent } from "node:https";
import { buffer } from "node:stream/consumers";
import { decrypt } from "http_ece";
import { generate } from "selfsigned";

/** A push service on loopback that also plays the browsers: it decrypts what it is sent. */
export async function startPushService() {
  const { cert, private: key } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
  globalAgent.options.ca = cert;
  const devices = new Map();
  const server = createServer({ cert, key }, async (request, response) => {
    const device = devices.get(request.url);
    const notice = JSON.parse(decrypt(await buffer(request), { version: "aes128gcm", ...device.secrets }));
    device.requests.push(request.headers);
    if (device.status === 201) device.received.push(notice);
    response.writeHead(device.status, device.headers).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;

  function addDevice() {
    const [path, privateKey, authSecret] = [`/${devices.size}`, createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
    const subscription = { endpoint: `https://${host}${path}`, keys };
    const device = {
      subscription,
      secrets: { privateKey, authSecret },
      status: 201,
      headers: {},
      requests: [],
      received: [],
    };
    devices.set(path, device);
    return device;
  }
  return { host, addDevice, close: () => server.close().closeAllConnections() };
}
