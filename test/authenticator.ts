import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { isoCBOR } from "simplewebauthn-server/helpers";

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest();
const encode = (data: Uint8Array) => Buffer.from(data).toString("base64url");

const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

/** A device that holds one passkey, and answers as a browser at `origin` would. */
export function newAuthenticator(
  origin: string,
  privateKey = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey,
) {
  const { x, y } = privateKey.export({ format: "jwk" });
  const rawId = sha256(x).subarray(0, 16);
  const id = encode(rawId);
  const credential = { id, rawId: id, type: "public-key" as const, clientExtensionResults: {} };
  const clientData = (type: string, challenge: string, origin: string) =>
    Buffer.from(JSON.stringify({ type, challenge, origin }));
  const header = (flags: number) => Buffer.concat([sha256(new URL(origin).hostname), Buffer.of(flags, 0, 0, 0, 0)]);
  return {
    id,
    make({ challenge }: { challenge: string }) {
      const [keyX, keyY] = [x, y].map((part) => Buffer.from(part, "base64url"));
      // A COSE key: its type, algorithm, curve and point.
      const key = new Map([1, 3, -1, -2, -3].map((label, index) => [label, [2, -7, 1, keyX, keyY][index]]));
      const authData = Buffer.concat([
        header(PRESENT | VERIFIED | HAS_KEY),
        Buffer.alloc(16),
        Buffer.of(0, rawId.length),
        rawId,
        isoCBOR.encode(key),
      ]);
      const attestation = new Map(Object.entries({ fmt: "none", attStmt: new Map(), authData }));
      const response = {
        clientDataJSON: encode(clientData("webauthn.create", challenge, origin)),
        attestationObject: encode(isoCBOR.encode(attestation)),
      };
      return { challenge, answer: { ...credential, response } };
    },
    sign({ challenge }: { challenge: string }, { at = origin, verified = true } = {}) {
      const [data, client] = [header(PRESENT | (verified ? VERIFIED : 0)), clientData("webauthn.get", challenge, at)];
      const response = {
        clientDataJSON: encode(client),
        authenticatorData: encode(data),
        signature: encode(sign("sha256", Buffer.concat([data, sha256(client)]), privateKey)),
      };
      return { challenge, answer: { ...credential, response } };
    },
  };
}
