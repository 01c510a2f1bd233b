/** Characters that XML 1.0 cannot hold in any form. */
const FORBIDDEN = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Text for an element or a quoted attribute, in HTML or XML. */
export const escapeText = (text: string): string =>
  text.replace(FORBIDDEN, "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** JSON that cannot end the script element that holds it. */
export const escapeJson = (value: unknown): string =>
  JSON.stringify(value).replaceAll("<", "\\u003c");

/** The same for code. A `\u` escape means the same in a string, a pattern and a name. */
export const escapeCode = (code: string): string =>
  code.replace(/(?<=<\/?)s(?=cript)/gi, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`);
