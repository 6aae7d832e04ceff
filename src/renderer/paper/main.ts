import { mount } from 'svelte';
import { TO_WRITE, type PageContent, type Press } from '../../shared/paper';
import '../ui/fonts.css';
import type { PaperPage } from './marks';
import { pagesOf } from './pages';
import PageView from './PageView.svelte';
import { contentOf, listLetters } from './pdf/content';
import { Engraver } from './pdf/engraver';
import { loadFonts } from './type';
import './press.css';

let pages: PaperPage[] = [];
let lowInk = false;

// Both get ready while main makes the document.
const engraver = location.hash === TO_WRITE ? new Engraver() : undefined;
void loadFonts();

async function written(page: PaperPage): Promise<PageContent> {
  if (!engraver) throw new Error('This window was not opened to write pages');
  const faces = page.faces.map(({ face }) => face);
  return contentOf(page, await engraver.collect(faces, lowInk), lowInk);
}

const painted = (): Promise<unknown> => new Promise(requestAnimationFrame);

const press: Press = {
  async set(job) {
    lowInk = job.settings.lowInk;
    pages = await pagesOf(job, engraver && ((face) => engraver.order(face, lowInk)));
    const { width = 0, height = 0 } = pages[0] ?? {};
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 }
      :root { --page-width: ${width - 1}pt; --page-height: ${height - 1}pt }`);
    document.adoptedStyleSheets = [sheet];
    document.title = job.document.title;
    return { pages: pages.length, width, height, letters: listLetters(pages) };
  },

  write: (from, to) => Promise.all(pages.slice(from, to).map(written)),

  draw(from, to) {
    for (const page of pages.slice(from, to)) mount(PageView, { target: document.body, props: { page, lowInk } });
  },

  async show(zoom) {
    document.body.className = 'shown';
    document.documentElement.style.overflow = 'hidden';
    Object.assign(document.body.style, { overflow: 'visible', transformOrigin: '0 0', transform: `scale(${zoom})` });
    await painted();
    await painted();
  },
};

Object.assign(window, { press });
