import { readFile } from 'node:fs/promises';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

const MM = 25.4 / 72;
const [MOVE, LINE] = [0, 1];

/** The rectangles of the first filled path, which on a page of cards is their ground. */
async function cardsOn(page, height) {
  const { OPS, Util } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const first = fnArray.findIndex((op, at) => op === OPS.constructPath && argsArray[at][0] === OPS.fill);
  if (first < 0) return [];
  const stack = [[1, 0, 0, 1, 0, 0]];
  fnArray.slice(0, first).forEach((op, at) => {
    if (op === OPS.save) stack.push(stack.at(-1));
    if (op === OPS.restore) stack.pop();
    if (op === OPS.transform) stack.push(Util.transform(stack.pop(), argsArray[at]));
  });
  const [a, , , d, e, f] = stack.at(-1);
  const steps = [...argsArray[first][1][0]];
  const outlines = [];
  while (steps.length > 0) {
    const step = steps.shift();
    if (step === MOVE) outlines.push([]);
    if (step === MOVE || step === LINE)
      outlines.at(-1).push([(a * steps.shift() + e) * MM, height - (d * steps.shift() + f) * MM]);
  }
  return outlines.map((corners) => {
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  });
}

/** A PDF as a reader sees it. Lengths are millimetres from the top left corner, and type sizes are points. */
export async function readPdf(path) {
  const pdf = await getDocumentProxy(new Uint8Array(await readFile(path)), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [width, height] = page.view.slice(2).map((points) => points * MM);
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform: [a, b, , , x, y] }) => ({
        text: str,
        x: x * MM,
        y: height - y * MM,
        width: width * MM,
        size: Math.hypot(a, b),
        upright: a > 0,
      }));
    pages.push({
      width,
      height,
      runs,
      text: runs.map(({ text }) => text).join(' '),
      cards: () => cardsOn(page, height),
    });
  }
  const { info } = await pdf.getMetadata();
  const runs = pages.flatMap((page) => page.runs);
  return {
    pages,
    runs,
    info,
    scaling: (await pdf.getViewerPreferences())?.PrintScaling,
    text: pages.map(({ text }) => text).join(' '),
    smallest: Math.min(...new Set(runs.map(({ size }) => size))),
  };
}

export const within = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
