/** What begins each step. The first three are also how many points follow. */
export const STEP = { line: 1, quadratic: 2, cubic: 3, move: 4, close: 0 } as const;

const LETTERS = 'zlqcM';

export const pointsAfter = (step: number): number => (step === STEP.move ? 1 : step);

/** What a pen has put down. It stays in numbers, since a deck's PDF has millions and needs none as SVG text. */
export class Outline {
  /** Each step, and then the x and y of its points, in the drawing's whole units. */
  readonly steps: number[] = [];

  get empty(): boolean {
    return this.steps.length === 0;
  }

  box(left: number, top: number, right: number, bottom: number): this {
    const { move, line, close } = STEP;
    this.steps.push(move, left, top, line, right, top, line, right, bottom, line, left, bottom, close);
    return this;
  }

  /** As SVG path data. Steps are relative, which is shorter. */
  toString(): string {
    const { steps } = this;
    let data = '';
    let fromX = 0;
    let fromY = 0;
    for (let at = 0; at < steps.length;) {
      const step = steps[at++] as number;
      data += LETTERS[step];
      if (step === STEP.close) continue;
      if (step === STEP.move) fromX = fromY = 0;
      for (let point = 0; point < pointsAfter(step); point++) {
        const dx = (steps[at++] as number) - fromX;
        const dy = (steps[at++] as number) - fromY;
        data += (point > 0 && dx >= 0 ? ' ' : '') + dx + (dy >= 0 ? ' ' : '') + dy;
      }
      fromX = steps[at - 2] as number;
      fromY = steps[at - 1] as number;
    }
    return data;
  }
}
