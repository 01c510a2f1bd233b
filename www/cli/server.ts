import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** An unusual port: the page's service worker answers for its origin even after the server stops. */
export const DEFAULT_PORT = 4646;
const PORTS_TO_TRY = 20;
const HOST = "127.0.0.1";

/** Serves a folder on loopback only. Without `exact`, a busy port gives way to the next one. */
export async function serve(folder: string, wanted: number, exact: boolean): Promise<void> {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  for (let port = wanted; !server.listening; port++) {
    try {
      await once(server.listen(port, HOST), "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
      if (exact || port === wanted + PORTS_TO_TRY) {
        throw new Error(`port ${port} is in use; choose another with --port`, { cause: error });
      }
    }
  }
  const { port } = server.address() as AddressInfo;
  if (wanted && port !== wanted) {
    console.error(`Port ${wanted} is in use. A browser keeps saved work apart for each port.`);
  }
  console.log(`Yomeru is at http://${HOST}:${port}/`);
}
