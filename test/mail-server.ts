import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

const asError = (reply?: string) =>
  reply ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }) : null;

/** A real SMTP server on loopback. While `down`, it turns every connection away. `refuse` holds replies such as "550 No". */
export async function startMailServer() {
  const mailbox = {
    url: "",
    down: false,
    refuse: {} as { recipient?: string; message?: string },
    received: [] as Email[],
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onConnect: (_session, accept) =>
      accept(mailbox.down ? Object.assign(new Error("Down"), { responseCode: 421 }) : null),
    onRcptTo: (_address, _session, accept) => accept(asError(mailbox.refuse.recipient)),
    onData: async (stream, _session, accept) => {
      const mail = await PostalMime.parse(await buffer(stream));
      if (!mailbox.refuse.message) mailbox.received.push(mail);
      accept(asError(mailbox.refuse.message));
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mailbox.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return mailbox;
}
