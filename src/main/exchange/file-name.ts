/** File systems allow 255 bytes. This leaves room for an extension and a temporary file's suffix. */
const STEM_BYTES = 180;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Bidi_Control}\s]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Makes any text into a file name that every system accepts, ending in one of `extensions`. */
export function safeFileName(text: string, extensions: string[]): string {
  const given = extensions.find((extension) => text.toLowerCase().endsWith(`.${extension}`));
  const words = (given ? text.slice(0, -given.length - 1) : text).replace(FORBIDDEN, ' ');
  // encodeInto stops before a character that would not fit whole.
  const { read } = new TextEncoder().encodeInto(words, new Uint8Array(STEM_BYTES));
  const stem = words.slice(0, read).replace(/^[. ]+|[. ]+$/g, '') || 'Untitled';
  const extension = given ?? extensions[0];
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem}${extension ? `.${extension}` : ''}`;
}
