// Finds the pictures and notes that a chapter names, as Obsidian and websites do. Nothing is fetched from the network.
import { bytesOfBase64 } from "../../base/bytes.ts";
import { memoize, once } from "../../base/memoize.ts";
import { type Place, type Problem, warning } from "../../base/problem.ts";
import { beside, type Files } from "../../content/project/files.ts";
import { slug } from "../../content/slug.ts";
import { listBelow } from "../../host/disk.ts";
import type { RenderContext } from "../../print/render/context.ts";
import type { Chapter } from "../../typeset/markup/markdown/chapter.ts";
import { propertyOf } from "./foreign-keys.ts";
import { readNote, stemOf } from "./manuscript.ts";

const ON_THE_WEB = /^(?:https?:)?\/\//i;
const EMBEDDED = /^data:image\/([\w+.-]+)(?:;[\w=-]+)*?(;base64)?,(.*)$/is;
const UNREAD_FORMAT = /\.(?:avif|bmp|tiff?|heic|ico|pdf|mp4|mov|webm)$/i;
/** Notes that embed each other many times over would otherwise never end. */
const MAX_EMBEDS = 500;

/** A picture or a font beside the Markdown file, or else wherever templates find them. */
export function fileBeside(files: Files, file: string, src: string): string {
  const near = beside(file, src);
  return !files.exists(near) && (files.template(src) || files.exists(src)) ? src : near;
}

function decoded(data: string, isBase64: boolean): Uint8Array {
  try {
    return isBase64 ? bytesOfBase64(decodeURIComponent(data)) : new TextEncoder().encode(decodeURIComponent(data));
  } catch {
    // The picture's reader says what is wrong with it.
    return new Uint8Array();
  }
}

/** The part of a note under a heading, or the paragraph that ends with `^id`. */
function sectionOf(note: Chapter, name: string): Chapter | null {
  const lines = note.text.split("\n");
  const levelOf = (line = ""): number => /^#+(?= )/.exec(line)?.[0].length ?? Infinity;
  const isBlock = name.startsWith("^");
  const at = lines.findIndex((line) =>
    isBlock ? line.trimEnd().endsWith(name) : levelOf(line) < Infinity && slug(line) === slug(name),
  );
  if (at < 0) return null;
  const from = isBlock ? lines.findLastIndex((line, index) => index < at - 1 && line.trim() === "") + 1 : at;
  const to = isBlock ? at + 1 : lines.findIndex((line, index) => index > at && levelOf(line) <= levelOf(lines[at]));
  // The section may begin inside a comment, whose words must stay out of print.
  const above = lines.slice(0, from).join("\n");
  if (above.split("%%").length % 2 === 0 || above.lastIndexOf("<!--") > above.lastIndexOf("-->")) return null;
  return { ...note, text: lines.slice(from, to < 0 ? undefined : to).join("\n"), lineOffset: note.lineOffset + from };
}

export function attachmentsOf(context: RenderContext, problems: Problem[]) {
  const { files, dir } = context.job.project;
  const everyFile = once(() =>
    listBelow(dir)
      .map(({ name }) => name)
      .sort(),
  );
  const frontMatters = new Map<string, string>();
  let embeds = 0;

  /** A vault names a file without its folder, and a site by its path from the site's own top. */
  function anywhere(path: string): string | undefined {
    const ending = `/${path.replace(/^(?:\.*\/)+/, "")}`.toLowerCase();
    return everyFile().find((file) => `/${file}`.normalize("NFC").toLowerCase().endsWith(ending) && files.exists(file));
  }

  function frontMatter(file: string): string {
    return memoize(frontMatters, file, () => {
      const note = readNote(files, file, null);
      return note.ok ? note.value.yaml : "";
    });
  }

  function leftOut(at: Place, message: string, hint: string): null {
    problems.push(warning(at, `${message}, so it is left out`, hint));
    return null;
  }

  return {
    /** The `src` for an image, or null, with a warning, if there is no such picture to print. */
    picture(src: string, at: Place): string | null {
      if (src === "") return leftOut(at, "this picture names no file", "write ![What it shows](map.png)");
      if (ON_THE_WEB.test(src))
        return leftOut(
          at,
          "this picture is on the web",
          "nothing is fetched: save it in the project, and name that file",
        );
      const [, type, base64, data = ""] = EMBEDDED.exec(src) ?? [];
      if (type) {
        const embedded = context.pictures.embed(decoded(data, Boolean(base64)), type.startsWith("svg"), at);
        return embedded.ok
          ? embedded.value
          : leftOut(at, "this embedded picture cannot be read", "save it as a PNG file");
      }
      const path = src.replace(/(?<=\.\w{3,4})[?#].*/, "");
      if (UNREAD_FORMAT.test(path))
        return leftOut(at, `"${path}" is not a kind of picture that can be printed`, "save it as a PNG or JPEG");
      const near = fileBeside(files, at.file, path);
      const found = files.exists(near) || files.template(near) ? near : anywhere(path);
      if (found) return found;
      const [missing] = context.pictures.image(near, at).problems;
      return missing ? leftOut(at, missing.message, missing.hint) : near;
    },

    /** What Dataview's `=this.key` stands for. */
    property(file: string, key: string): string | undefined {
      return key === "file.name" ? stemOf(file) : propertyOf(frontMatter(file), key);
    },

    frontMatter,

    /** The note that `![[Name#Heading]]` embeds, or null with a warning. */
    note(target: string, at: Place): Chapter | null {
      const [name = "", ...headings] = target.split("#");
      const path = `${name.replace(/\.md$/i, "")}.md`;
      const near = name === "" ? at.file : beside(at.file, path);
      const file = files.exists(near) ? near : anywhere(path);
      if (++embeds > MAX_EMBEDS)
        return leftOut(at, `this note comes after ${MAX_EMBEDS} others`, "list notes under chapters:");
      const note = file === undefined ? null : readNote(files, file, at);
      const heading = headings.at(-1);
      const part = note?.ok ? (heading ? sectionOf(note.value.chapter, heading) : note.value.chapter) : null;
      return (
        part ?? leftOut(at, `there is no note "${target}" to embed`, "check its name, and that it is in the project")
      );
    },
  };
}
