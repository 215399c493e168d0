import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import getPort from "get-port";
import { type Context, Hono } from "hono";
import { stream } from "hono/streaming";
import { mapValue, type Result, refuse, succeed, warning } from "../../base/problem.ts";
import type { RenderedPrint } from "../printing.ts";
import { bug, FILE_CALLS, MAX_DPI, SLOW_CALLS } from "../tasks.ts";
import type { Asset, ServerFiles } from "./files.ts";
import { openServerFiles } from "./files.ts";
import {
  jsonOnly,
  LOOPBACK,
  ownPageOnly,
  refusal,
  type ServerEnv,
  safeHeaders,
  sizeLimit,
  usualMethodOnly,
} from "./guards.ts";
import { createPdfCache } from "./pdf-cache.ts";
import { createWorkerQueue } from "./worker-queue.ts";

/** For what never changes at its address. */
const IMMUTABLE = "private, max-age=86400, immutable";

function notFound(context: Context): Response {
  return refusal(context, 404, "there is nothing at this address", "load the workbench's page again");
}

function send(context: Context, asset: Asset | null, caching = "no-cache"): Response {
  if (asset === null) return notFound(context);
  return context.body(new Uint8Array(asset.bytes), 200, { "content-type": asset.type, "cache-control": caching });
}

function createRoutes(files: ServerFiles) {
  // A long print holds up neither the small calls, the thumbnails nor the turning of pages.
  const [apiWorker, printWorker] = [createWorkerQueue(files), createWorkerQueue(files)];
  const [thumbnailWorker, rasterWorker] = [createWorkerQueue(files), createWorkerQueue(files)];
  const pdfs = createPdfCache();
  const listeners = new Set<(text: string) => void>();
  let version = Date.now();

  const app = new Hono<ServerEnv>().use(safeHeaders, ownPageOnly, usualMethodOnly);

  app.post("/calls/:name", jsonOnly, sizeLimit, async (context) => {
    const call = context.req.param("name");
    const body: unknown = await context.req.json().catch(() => undefined);
    if (body === undefined) return refusal(context, 400, "the request is not JSON", "send a JSON object");
    const worker = call === "thumbnail" ? thumbnailWorker : SLOW_CALLS.includes(call) ? printWorker : apiWorker;
    // The page drops a request when a newer one takes its place, and the signal then stops the work.
    const result = await worker.run({ call, body }, context.req.raw.signal);
    if (!FILE_CALLS.includes(call)) return context.json(result);
    return context.json(mapValue(result, (print) => pdfs.add(print as RenderedPrint)));
  });

  app.get("/proofs/:id/*", async (context) => {
    const bytes = pdfs.get(context.req.param("id"));
    if (bytes === undefined) return notFound(context);
    const { page, dpi = 96 } = context.req.query();
    const isPdf = Buffer.from(bytes.subarray(0, 4)).toString() === "%PDF";
    if (page === undefined) return send(context, { type: `application/${isPdf ? "pdf" : "zip"}`, bytes }, IMMUTABLE);
    if (!isPdf) return refusal(context, 400, `${context.req.path} has no pages`, "download it");
    const task = { pdf: bytes, page: Number(page), dpi: Math.min(Number(dpi), MAX_DPI) };
    const png = await rasterWorker.run(task, context.req.raw.signal);
    if (!png.ok) return context.json(png, 400);
    return send(context, { type: "image/png", bytes: png.value as Uint8Array }, IMMUTABLE);
  });

  app.get("/changes", (context) => {
    context.header("content-type", "text/event-stream");
    context.header("cache-control", "no-store");
    return stream(context, async (events) => {
      const write = (text: string): void => void events.write(text);
      write(`retry: 1000\ndata: ${version}\n\n`);
      listeners.add(write);
      await new Promise<void>((closed) => events.onAbort(closed));
      listeners.delete(write);
    });
  });

  app.get("/project", (context) => context.json({ id: files.id }));
  app.get("/picture", (context) => send(context, files.picture(context.req.query("src") ?? "")));
  app.get("*", (context) => send(context, files.asset(context.req.path)));
  app.notFound(notFound);
  app.onError((thrown, context) => context.json(bug(thrown), 500));

  return {
    app,
    /** Tells every open page that a file has changed. */
    announce(): void {
      version++;
      for (const write of listeners) write(`data: ${version}\n\n`);
    },
    close(): void {
      for (const worker of [apiWorker, printWorker, thumbnailWorker, rasterWorker]) worker.close();
    },
  };
}

export interface Workbench {
  readonly url: string;
  close(): void;
}

const USUAL_PORT = 1876;
const ANY_PORT = 0;
const MAX_PORT = 65_535;
const PORTS_TRIED = 10;

/** Gives the port on which the server now listens. */
async function listen(server: Server, wanted: number): Promise<number> {
  const near = Array.from({ length: PORTS_TRIED }, (_, step) => Math.min(wanted + step, MAX_PORT));
  const free = wanted === ANY_PORT ? ANY_PORT : await getPort({ port: near, host: LOOPBACK });
  await once(server.listen(free, LOOPBACK), "listening");
  return (server.address() as AddressInfo).port;
}

/** Serves the workbench for a project's folder, on this machine only. A port that is taken gives way to the next. */
export async function serve(folder: string, wanted = USUAL_PORT): Promise<Result<Workbench>> {
  const files = openServerFiles(folder);
  if (!files.ok) return files;
  const routes = createRoutes(files.value);
  const server = createServer(getRequestListener(routes.app.fetch));
  const port = await listen(server, wanted).catch(() => null);
  if (port === null) return refuse(null, `no port can be opened on ${LOOPBACK}`, "see that your firewall allows it");
  const watch = await files.value.watch(routes.announce);
  const moved = warning(null, `port ${wanted} is taken, so ${port} is used`, "a workbench may be open already");
  function close(): void {
    watch.close();
    routes.close();
    server.close();
    server.closeAllConnections();
  }
  return succeed({ url: `http://${LOOPBACK}:${port}/`, close }, [
    ...(wanted === port || wanted === ANY_PORT ? [] : [moved]),
    ...watch.problems,
  ]);
}
