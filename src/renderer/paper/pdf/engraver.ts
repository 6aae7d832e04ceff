import type { Face } from '../marks';
import { paletteOf } from '../palette';
import type { DrawingOrder, Drawn } from './drawing';
import EngraverWorker from './engraver-worker?worker';

/** The drawings are half the work of a deck, so another thread makes them while the words are set. */
export class Engraver {
  private readonly worker = new EngraverWorker();
  /** The worker answers in the order that it is asked. */
  private readonly waiting: ((drawn: Drawn) => void)[] = [];
  private readonly ordered = new WeakMap<Face, Promise<Drawn>>();
  private readonly failed = new Promise<never>((_resolve, reject) => {
    this.worker.onerror = ({ message }) => reject(new Error(`A drawing could not be made: ${message}`));
  });

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Drawn>) => this.waiting.shift()?.(data);
  }

  /** Sets the face's drawing going, if it has one. */
  order(face: Face, lowInk: boolean): void {
    const { drawing, elevation, family } = face;
    const subject = drawing ? { gun: drawing.look, scaleBar: drawing.scaleBar } : elevation && { platform: elevation };
    if (!subject || this.ordered.has(face)) return;
    const { plate, inks } = paletteOf(lowInk, family);
    this.ordered.set(face, new Promise((resolve) => this.waiting.push(resolve)));
    this.worker.postMessage({ subject, lowInk, plate, ink: inks.ink } satisfies DrawingOrder);
  }

  /** The drawing of each face, which is then forgotten. */
  collect(faces: Face[], lowInk: boolean): Promise<(Drawn | undefined)[]> {
    for (const face of faces) this.order(face, lowInk);
    const drawings = Promise.all(faces.map(async (face) => this.ordered.get(face)));
    for (const face of faces) this.ordered.delete(face);
    return Promise.race([drawings, this.failed]);
  }
}
