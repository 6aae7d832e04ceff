/** Leaves nothing in one line of text that Markdown, or Obsidian, would read as markup, within it or at its start. */
export function escapeLine(line: string): string {
  return line
    .replace(/[\\`*_[\]<>&|~#!$^]|(?<=%)%|(?<==)=/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
