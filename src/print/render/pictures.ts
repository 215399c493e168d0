import { once } from "../../base/memoize.ts";
import { andThen, mapValue, type Place, type Problem, type Result, refuse, succeed } from "../../base/problem.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import { beside, type Files } from "../../content/project/files.ts";
import { BUNDLED } from "../../host/host.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { atOrigin } from "../../typeset/frame/geometry.ts";
import { gameIcon, gameIconNames } from "../../typeset/image/icons.ts";
import { readPhoto } from "../../typeset/image/raster.ts";
import { readUserSvg, type UserSvg } from "../../typeset/image/svg/read.ts";
import type { Art, LayoutResources } from "../../typeset/layout/block.ts";
import { readSvg } from "../../typeset/markup/svg.ts";
import { parsedAs } from "./prepared.ts";
import { svgFontsOf } from "./svg-fonts.ts";
import { loadTheme } from "./theme.ts";

export interface Pictures extends Pick<LayoutResources, "image" | "icon"> {
  /** The names of the icons taken from game-icons.net, whose makers must be credited. */
  readonly gameIcons: Set<string>;
  /** Makes a drawn card or page a picture, and gives its `src`. */
  adopt(frame: Frame): string;
  /** Reads a picture that has no file, and gives its `src`. */
  embed(bytes: Uint8Array, isSvg: boolean, at: Place): Result<string>;
}

/** A link in an SVG starts from the SVG's folder, and `files` keeps it inside the project. */
function userSvg(file: string, text: string, files: Files): Result<UserSvg> {
  const families = once(() => {
    const theme = loadTheme(files, "low");
    return theme.ok ? theme.value.families : new Map();
  });
  return readUserSvg(text, file, {
    fonts: () => svgFontsOf(families),
    linked: (path) => files.bytes(beside(file, path)),
  });
}

/**
 * Finds pictures in templates/ (the project's, then the bundled) or else in the project, and reads each once. A
 * picture's warnings go to `warn`, since layout takes any problem for something that does not fit.
 */
export function picturesOf(files: Files, warn: (warning: Problem) => void = () => {}): Pictures {
  const read = new Map<string, Result<Art>>();
  const gameIcons = new Set<string>();

  /** A failure is not kept, since it is reported at each place that asks. */
  function kept(key: string, load: () => Result<Art>): Result<Art> {
    const known = read.get(key);
    if (known) return known;
    const art = load();
    if (!art.ok) return art;
    for (const warning of art.problems) warn(warning);
    read.set(key, succeed(art.value));
    return succeed(art.value);
  }

  function load(src: string, at: Place): Result<Art> {
    const file = files.template(src) ?? src;
    const art: Result<Art> = /\.svg$/i.test(file)
      ? andThen(
          files.text(file, at),
          (text): Result<Art> => (file.startsWith(BUNDLED) ? parsedAs("svg", text, file) : userSvg(file, text, files)),
        )
      : andThen(files.bytes(file, at), (bytes) => readPhoto(bytes, src, at));
    const near = art.problems[0]?.code === "no-file" ? closest(src, files.templates().keys()) : null;
    return near ? refuse(at, `there is no picture "${src}"`, `did you mean "${near}"?`) : art;
  }

  function loadIcon(name: string, at: Place): Result<Art> {
    if (files.template(`icons/${name}.svg`)) return load(`icons/${name}.svg`, at);
    const svg = gameIcon(name);
    if (svg === null)
      return refuse(
        at,
        `there is no icon "${name}"`,
        didYouMean(name, gameIconNames(), `find its name at game-icons.net, or draw templates/icons/${name}.svg`),
      );
    gameIcons.add(name);
    return readSvg(svg, name);
  }

  return {
    gameIcons,
    adopt(frame) {
      const src = `drawn:${read.size}`;
      read.set(`image ${src}`, succeed({ kind: "stamp", bounds: atOrigin(frame), items: frame.items }));
      return src;
    },
    embed(bytes, isSvg, at) {
      const src = `embedded:${read.size}`;
      const art = kept(`image ${src}`, () =>
        isSvg ? userSvg(at.file, new TextDecoder().decode(bytes), files) : readPhoto(bytes, "the embedded picture", at),
      );
      return mapValue(art, () => src);
    },
    image: (src, at) => kept(`image ${src}`, () => load(src, at)),
    icon: (name, at) => kept(`icon ${name}`, () => loadIcon(name, at)),
  };
}
