import * as z from "zod";
import { isMap } from "../base/is-map.ts";
import { byField, either, Unreadable } from "../content/schema/fields.ts";
import { slug } from "../content/slug.ts";
import { DEFAULT_GAME, GAME_IDS, type GameId } from "./registry.ts";

interface SavedFile<T> {
  /** For messages: "gang". */
  readonly noun: string;
  /** The command that saves one. */
  readonly command: string;
  /** The top-level key by which it is known. */
  readonly key: string;
  /** The version of the saved form. It goes up only when an older reader would misread a file. */
  readonly format: number;
  /** With this, a file that names no game is for the default one. */
  readonly isGameOptional?: boolean;
  schemaFor(game: GameId): z.ZodType<T>;
}

function schemaOf<T>({ noun, command, key, format, isGameOptional, schemaFor }: SavedFile<T>): z.ZodType<T> {
  const byGame = Object.fromEntries(GAME_IDS.map((game) => [game, schemaFor(game)]));
  return either({ named: byField("game", byGame), usual: byGame[DEFAULT_GAME] as z.ZodType<T> }, (value) => {
    if (isMap(value) && Number(value.format) > format)
      return new Unreadable(
        `this ${noun} is in format ${value.format}, which a newer sourcebook wrote`,
        "update sourcebook",
      );
    const keys = isMap(value) ? Object.keys(value).map(slug) : [];
    if (keys.includes(key)) return isGameOptional && !keys.includes("game") ? "usual" : "named";
    return new Unreadable(
      `this is not a saved ${noun}, since it has no "${key}"`,
      `make one with "sourcebook ${command} --save ${noun}.yaml"`,
    );
  });
}

/**
 * Reads a file by the schema of the game that it names, and refuses one of another kind or of a newer format. The
 * games' schemas are slow to build, so that waits until a file is read.
 */
export function savedFileSchema<T>(file: SavedFile<T>): z.ZodType<T> {
  return z.lazy(() => schemaOf(file));
}

/** Whether a YAML text has this key at its top level. It tells a saved file's kind without reading it. */
export function hasTopKey(text: string, key: string): boolean {
  return new RegExp(`^["']?${key}["']?\\s*:`, "im").test(text);
}
