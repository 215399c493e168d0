// Bytes as text that can stand in a script element. It is all ASCII, which a browser reads far faster than other UTF-8.
// Two characters carry 13 or 14 bits, where base64's carry 12. The method is that of basE91, with more digits.

/** A browser changes NUL and CR, a tool may change LF, and "<" could end the element. */
const UNSAFE = [0x00, 0x0a, 0x0d, 0x3c];
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => code).filter((code) => !UNSAFE.includes(code));
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code));
const BASE = DIGITS.length;
/** Follows the last byte, and tells it from the zeros that fill the last pair. */
const END = 1;

/** How many of the lowest of these bits one pair carries: a fourteenth too, if it has room for either value of it. */
function widthOf(bits: number): number {
  return 13 + Number((bits & 0x1fff) + 0x2000 < BASE * BASE);
}

export function textOfBytes(bytes: Uint8Array): string {
  const codes = new Uint8Array(2 * bytes.length + 4);
  let [bits, held, length] = [0, 0, 0];
  for (let at = 0; at <= bytes.length || held > 0; length += 2) {
    for (; held < 14 && at <= bytes.length; held += 8) bits |= (bytes[at++] ?? END) << held;
    const width = widthOf(bits);
    const value = bits & ((1 << width) - 1);
    codes[length] = DIGITS[value % BASE] as number;
    codes[length + 1] = DIGITS[Math.floor(value / BASE)] as number;
    bits >>>= width;
    held -= width;
  }
  return new TextDecoder().decode(codes.subarray(0, length));
}

export function bytesOfText(text: string): Uint8Array<ArrayBuffer> {
  // There are fewer bytes than characters, so they are written over those that have been read.
  const bytes = new TextEncoder().encode(text);
  let bits = 0;
  let held = 0;
  let length = 0;
  for (let at = 0; at < bytes.length; at += 2) {
    const value = (VALUES[bytes[at] as number] as number) + BASE * (VALUES[bytes[at + 1] as number] as number);
    bits |= value << held;
    held += widthOf(value);
    bytes[length] = bits;
    bytes[length + 1] = bits >>> 8;
    length += held >>> 3;
    bits >>>= held & ~7;
    held &= 7;
  }
  return bytes.slice(0, bytes.lastIndexOf(END, length - 1));
}
