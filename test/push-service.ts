import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, globalAgent } from "node:https";
import { buffer, text } from "node:stream/consumers";
import { decrypt } from "http_ece";
import { generate } from "selfsigned";

/** A push service on loopback that also plays the browsers: it decrypts what it is sent. It hosts group chats too. */
export async function startPushService() {
  const { cert, private: key } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
  globalAgent.options.ca = cert;
  const [devices, chats] = [new Map(), new Map()];
  const server = createServer({ cert, key }, async (request, response) => {
    const chat = chats.get(request.url);
    if (chat) {
      chat.received.push(await text(request));
      return response.writeHead(chat.status, chat.headers).end();
    }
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

  function addChat(path) {
    chats.set(path, { url: `https://${host}${path}`, status: 200, headers: {}, received: [] });
    return chats.get(path);
  }
  return { host, addDevice, addChat, close: () => server.close().closeAllConnections() };
}
