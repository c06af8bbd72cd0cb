/** Bytes as text. Properties hold only text, and this fits a sixteenth more in than base64. */

/** Printable ASCII with no quote, space or backslash. */
const DIGITS = Array.from({ length: 88 }, (_, at) => String.fromCharCode(35 + at))
  .filter((digit) => !"'\\`".includes(digit))
  .join('');
/** Each digit's value, by its character code. */
const VALUES = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

/** Four bytes make five digits; a last group of fewer makes one digit more than it has bytes. */
export function toBase85(bytes: number[]): string {
  const { min, floor } = Math;
  let text = '';
  for (let at = 0; at < bytes.length; at += 4) {
    const size = min(4, bytes.length - at);
    let value = 0;
    for (let nth = 0; nth < size; nth++) value = value * 256 + ((bytes[at + nth] as number) & 255);
    for (let nth = 0; nth <= size; nth++, value = floor(value / 85)) text += DIGITS[value % 85];
  }
  return text;
}

/** The bytes are signed, as Apps Script's are. */
export function fromBase85(text: string): number[] {
  const { min } = Math;
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at += 5) {
    const size = min(5, text.length - at) - 1;
    let value = 0;
    for (let nth = size; nth >= 0; nth--)
      value = value * 85 + (VALUES[text.charCodeAt(at + nth)] as number);
    for (let nth = size - 1; nth >= 0; nth--) bytes.push((value << (24 - 8 * nth)) >> 24);
  }
  return bytes;
}
