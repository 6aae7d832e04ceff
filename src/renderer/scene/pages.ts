/** The most letters that fit under the field at a size that can be read across a room. */
export const PAGE_LETTERS = 280;

const LETTERS_A_SECOND = 16;
const LEAST_SECONDS = 5;

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });
const WORDS = new RegExp(`.{1,${PAGE_LETTERS - 1}}(?:\\s|$)|.{1,${PAGE_LETTERS}}`, 'gsu');

/** A long text as pages, which break between sentences where they can. */
export function pagesOf(text: string): string[] {
  const pages: string[] = [];
  let page = '';
  for (const piece of [...sentences.segment(text)].flatMap(({ segment }) => segment.match(WORDS) ?? [])) {
    if (page && page.length + piece.length > PAGE_LETTERS) {
      pages.push(page.trim());
      page = '';
    }
    page += piece;
  }
  return [...pages, page.trim()];
}

/** About as long as it takes to read aloud. */
export const readingMs = (page: string): number => 1000 * Math.max(LEAST_SECONDS, page.length / LETTERS_A_SECOND);
