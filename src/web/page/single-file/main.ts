// The page as dist/sourcebook.html runs it. This script stands between the engine's script and the archive, so that the
// workers start up while the browser is still reading the rest of the file.
import { gunzipSync } from "fflate";
import { startApp } from "../app.tsx";
import { LIBRARY, openArchive, PAGE_FONTS } from "./archive.ts";
import { singleFileBackend } from "./backend.tsx";
import { bytesOfText } from "./bytes-as-text.ts";

function bytesIn(id: string): Uint8Array<ArrayBuffer> {
  return bytesOfText(document.getElementById(id)?.textContent ?? "");
}

// The browser's own unpacking cannot be had at once, and its turn might not come until the whole page was read.
const script = new Blob([gunzipSync(bytesIn("engine")) as Uint8Array<ArrayBuffer>], { type: "text/javascript" });
const wholePage = new Promise((read) => addEventListener("DOMContentLoaded", read));
const archive = wholePage.then(() => openArchive(bytesIn("archive")));

void singleFileBackend(URL.createObjectURL(script), archive).then(async (backend) => {
  void startApp(backend);
  const { read } = await archive;
  for (const { family, name, ...descriptors } of PAGE_FONTS)
    document.fonts.add(new FontFace(family, read(`${LIBRARY}${name}`), descriptors));
});
