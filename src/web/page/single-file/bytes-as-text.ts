// Bytes as text that can stand in a script element. Each byte of it carries seven bits, where base64's carries six.

/** A browser changes NUL and CR, a tool may change LF, and "<" could end the element. */
const UNSAFE = [0x00, 0x0a, 0x0d, 0x3c];
/** An unsafe code shares one character with the code after it, from here up. In UTF-8 that takes two bytes. */
const PAIRS = 0x100;
/** An unsafe code with nothing after it is written this much higher. */
const ALONE = 0x80;

export function textOfBytes(bytes: Uint8Array): string {
  const count = Math.ceil((bytes.length * 8) / 7);
  function codeAt(index: number): number {
    const at = (index * 7) >>> 3;
    return ((((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)) >>> (9 - ((index * 7) & 7))) & 0x7f;
  }
  const characters = new Uint16Array(count);
  let length = 0;
  for (let index = 0; index < count; index++) {
    const code = codeAt(index);
    const which = UNSAFE.indexOf(code);
    if (which < 0) characters[length++] = code;
    else characters[length++] = index + 1 < count ? PAIRS + which * 0x80 + codeAt(++index) : ALONE + code;
  }
  return new TextDecoder("utf-16le").decode(characters.subarray(0, length));
}

export function bytesOfText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(2 * text.length);
  let bits = 0;
  let held = 0;
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text.charCodeAt(index);
    if (character >= PAIRS) {
      bits = (bits << 7) | (UNSAFE[(character - PAIRS) >>> 7] ?? 0);
      held += 7;
    }
    bits = (bits << 7) | (character & 0x7f);
    for (held += 7; held >= 8; held -= 8) bytes[length++] = bits >>> (held - 8);
  }
  return bytes.slice(0, length);
}
