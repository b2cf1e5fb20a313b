import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. While `down`, it turns every connection away. */
export async function startMailServer() {
  const mailbox = {
    url: "",
    down: false,
    received: [] as Email[],
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onConnect: (_session, accept) =>
      accept(mailbox.down ? Object.assign(new Error("Down"), { responseCode: 421 }) : null),
    onData: async (stream, _session, accept) => {
      mailbox.received.push(await PostalMime.parse(await buffer(stream)));
      accept();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mailbox.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return mailbox;
}
