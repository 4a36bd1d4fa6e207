import { once } from "node:events";
import { createReadStream, readdirSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { cli } from "../www/i18n/cli.js";
import { type Command, UsageError } from "./command.js";

const DEFAULT_PORT = 7070;
const HOST = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
};

/** The folder of the built site, which this command is part of. */
export const siteFolder = dirname(fileURLToPath(import.meta.url));

/** A request picks from the site's list of files and never becomes a path, so nothing else can be served. */
function siteServer(): Server {
  const files = new Set(readdirSync(siteFolder).filter((name) => TYPES[extname(name)]));
  return createServer(({ method, url = "" }, response) => {
    const name = url.slice(1).replace(/\?.*/, "") || "index.html";
    if (method !== "GET" && method !== "HEAD")
      return void response.writeHead(405, { allow: "GET, HEAD" }).end();
    if (!files.has(name)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "no-cache" });
    createReadStream(join(siteFolder, name))
      .on("error", () => response.destroy())
      .pipe(response);
  });
}

/** `pathtally [--port N]` */
export const serve: Command = async (args, language) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { port: { type: "string" } },
  });
  if (positionals[0] !== undefined) throw new UsageError(cli[language].unexpected(positionals[0]));
  const { port = String(DEFAULT_PORT) } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new UsageError(cli[language].badPort(port));

  const server = siteServer();
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), "listening");
  // Unless a port was asked for, any free one will do.
  await listen(Number(port)).catch((error) => (values.port ? Promise.reject(error) : listen(0)));
  console.log(cli[language].serving(`http://${HOST}:${(server.address() as AddressInfo).port}/`));
  return 0;
};
