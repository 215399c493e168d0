// Shapes text with HarfBuzz. It is called directly, since the package's own wrapper starts only asynchronously.
import { latin1Bytes } from "../../base/bytes.ts";
import { memoize } from "../../base/memoize.ts";
import { instantiate } from "../../host/wasm.ts";
import type { Glyph } from "../frame/frame.ts";

type Call = (...values: number[]) => number;
type ShapingCalls =
  | `hb_buffer_${"create" | "clear_contents" | "add_utf16" | "guess_segment_properties" | "set_cluster_level" | "get_length" | "get_glyph_infos" | "get_glyph_positions"}`
  | "hb_shape"
  | "hb_feature_from_string";
type FontCalls =
  | `hb_font_${"create" | "set_variations" | "get_glyph_h_advance"}`
  | `hb_face_${"create" | "get_upem"}`
  | "hb_blob_create"
  | "hb_variation_from_string";
type Exports = Record<ShapingCalls | FontCalls | "malloc" | "free" | "__wasm_call_ctors", Call> & {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
};

const PAGE_BYTES = 65_536;
const MEMORY_WRITABLE = 2;
/** Each character is a cluster of its own, unless the font joins it to another. */
const CLUSTER_CHARACTERS = 2;
/** The sizes of HarfBuzz's records, in numbers of four bytes. */
const [GLYPH_FIELDS, FEATURE_FIELDS, AXIS_FIELDS] = [5, 4, 2];

/** `features` are written as in "liga=0 smcp". */
export type Shaper = (text: string, features: string) => Glyph[];

function start(): Exports {
  const stop = (): never => {
    throw new Error("HarfBuzz stopped");
  };
  function emscripten_resize_heap(bytes: number): boolean {
    return exports.memory.grow(Math.ceil((bytes - exports.memory.buffer.byteLength) / PAGE_BYTES)) >= 0;
  }
  const env = {
    emscripten_resize_heap,
    _abort_js: stop,
    _setitimer_js: stop,
    _emscripten_runtime_keepalive_clear: stop,
  };
  const { exports } = instantiate<Exports>("harfbuzzjs/dist/harfbuzz.wasm", {
    env,
    wasi_snapshot_preview1: { proc_exit: stop },
  });
  exports.__wasm_call_ctors();
  return exports;
}

/** The characters that a glyph stands for. Of several glyphs made from one character, the first has it. */
function textOf(text: string, clusters: readonly number[], index: number): string {
  const cluster = clusters[index] as number;
  if (clusters.indexOf(cluster) < index) return "";
  let end = cluster + 1;
  while (end < text.length && !clusters.includes(end)) end++;
  return text.slice(cluster, end);
}

/** Each font has a memory of its own, which goes when the font does. `axes` set a variable font, as in "wght=700". */
export function shaperOf(file: Uint8Array, axes: string): Shaper {
  const hb = start();

  function copied(bytes: Uint8Array): number {
    const at = hb.malloc(bytes.length);
    new Uint8Array(hb.memory.buffer).set(bytes, at);
    return at;
  }

  /** The address and the length of a list of settings. */
  function settingsOf(written: string, read: Call, fields: number): [number, number] {
    const each = written.match(/\S+/g) ?? [];
    const list = hb.malloc(4 * fields * each.length);
    for (const [index, one] of each.entries()) read(copied(latin1Bytes(one)), one.length, list + 4 * fields * index);
    return [list, each.length];
  }

  const face = hb.hb_face_create(hb.hb_blob_create(copied(file), file.length, MEMORY_WRITABLE, 0, 0), 0);
  const [font, buffer, em] = [hb.hb_font_create(face), hb.hb_buffer_create(), hb.hb_face_get_upem(face)];
  if (axes) hb.hb_font_set_variations(font, ...settingsOf(axes, hb.hb_variation_from_string, AXIS_FIELDS));
  hb.hb_buffer_set_cluster_level(buffer, CLUSTER_CHARACTERS);
  /** By id, each glyph as it stands with no kerning. Most words are made of these alone. */
  const plainGlyphs = new Map<number, Glyph>();
  const plainGlyph = (id: number, text: string): Glyph => {
    const width = hb.hb_font_get_glyph_h_advance(font, id) / em;
    return { id, text, width, advance: width, offsetX: 0, offsetY: 0 };
  };
  const featureLists = new Map<string, [number, number]>();
  const readFeatures = (written: string): [number, number] =>
    settingsOf(written, hb.hb_feature_from_string, FEATURE_FIELDS);

  return (text, features) => {
    const at = hb.malloc(2 * text.length);
    const units = new Uint16Array(hb.memory.buffer, at, text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    hb.hb_buffer_clear_contents(buffer);
    hb.hb_buffer_add_utf16(buffer, at, text.length, 0, text.length);
    hb.free(at);
    hb.hb_buffer_guess_segment_properties(buffer);
    const list = memoize(featureLists, features, readFeatures);
    hb.hb_shape(font, buffer, list[0], list[1]);

    const count = hb.hb_buffer_get_length(buffer);
    const infosAt = hb.hb_buffer_get_glyph_infos(buffer, 0) / 4;
    const placesAt = hb.hb_buffer_get_glyph_positions(buffer, 0) / 4;
    const numbers = new Int32Array(hb.memory.buffer);
    const ids: number[] = [];
    const clusters: number[] = [];
    const places: number[] = [];
    for (let field = 0; field < GLYPH_FIELDS * count; field += GLYPH_FIELDS) {
      ids.push(numbers[infosAt + field] as number);
      clusters.push(numbers[infosAt + field + 2] as number);
      for (let part = 0; part < GLYPH_FIELDS; part++) places.push(numbers[placesAt + field + part] as number);
    }
    return ids.map((id, index) => {
      const characters = textOf(text, clusters, index);
      const plain = plainGlyphs.get(id) ?? memoize(plainGlyphs, id, () => plainGlyph(id, characters));
      const advance = (places[index * GLYPH_FIELDS] as number) / em;
      const offsetX = (places[index * GLYPH_FIELDS + 2] as number) / em;
      const offsetY = (places[index * GLYPH_FIELDS + 3] as number) / em;
      const isPlain = characters === plain.text && advance === plain.advance && offsetX === 0 && offsetY === 0;
      return isPlain ? plain : { id, text: characters, width: plain.width, advance, offsetX, offsetY };
    });
  };
}
