import { pointsAfter, STEP, type Outline } from '../../../shared/engraving/outline';

const [SPACE, MINUS, POINT, ZERO, NINE] = [32, 45, 46, 48, 57];

const OPERATORS = ['h', 'l', 'c', 'c', 'm'];

/** V8 keeps strings in many shapes, and asking one for its method at each character would be most of the work. */
const codeOf = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

/** The bytes of a PDF content stream. A deck has millions of numbers, so none becomes a string on the way. */
export class Stream {
  private bytes = new Uint8Array(1 << 17);
  private length = 0;

  /** Gives what was written, and starts again. */
  take(): Uint8Array {
    const written = this.bytes.slice(0, this.length);
    this.length = 0;
    return written;
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Each character is one byte. */
  put(text: string): void {
    const { length } = text;
    this.reserve(length + 1);
    for (let at = 0; at < length; at++) this.bytes[this.length++] = codeOf(text, at);
    this.bytes[this.length++] = SPACE;
  }

  private whole(value: number): void {
    let rest = Math.round(value) | 0;
    if (rest < 0) {
      this.bytes[this.length++] = MINUS;
      rest = -rest;
    }
    const digits = rest < 10 ? 1 : rest < 100 ? 2 : rest < 1000 ? 3 : rest < 10_000 ? 4 : String(rest).length;
    for (let at = this.length + digits - 1; at >= this.length; at--) {
      this.bytes[at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
    this.length += digits;
    this.bytes[this.length++] = SPACE;
  }

  point(x: number, y: number): void {
    this.reserve(24);
    this.whole(x);
    this.whole(y);
  }

  outline({ steps }: Outline): void {
    const n = (at: number): number => steps[at] as number;
    for (let at = 0; at < steps.length;) {
      const step = n(at++);
      const end = at + 2 * pointsAfter(step);
      if (step === STEP.quadratic) {
        // A PDF has only cubic curves.
        this.point((n(at - 3) + 2 * n(at)) / 3, (n(at - 2) + 2 * n(at + 1)) / 3);
        this.point((n(at + 2) + 2 * n(at)) / 3, (n(at + 3) + 2 * n(at + 1)) / 3);
        at += 2;
      }
      for (; at < end; at += 2) this.point(n(at), n(at + 1));
      this.put(OPERATORS[step] as string);
    }
  }

  /** SVG path data of the commands M, m, l, h, v and z, each written out, in whole `1 / scale` units. */
  path(data: string, scale: number): void {
    // A letter at the end keeps every read within the string.
    const [d, end] = [`${data}z`, data.length];
    const n = [0, 0] as [number, number];
    let [x, y, startX, startY] = [0, 0, 0, 0];
    for (let at = 0; at < end;) {
      const command = String.fromCharCode(codeOf(d, at++));
      for (let count = 0, code = codeOf(d, at); code <= NINE; count++) {
        if (code === SPACE) code = codeOf(d, ++at);
        const sign = code === MINUS ? -scale : scale;
        if (code === MINUS) code = codeOf(d, ++at);
        let value = 0;
        let divisor = 0;
        for (; code >= POINT && code <= NINE; code = codeOf(d, ++at)) {
          if (code === POINT) divisor = 1;
          else {
            value = value * 10 + code - ZERO;
            divisor *= 10;
          }
        }
        n[count] = (sign * value) / (divisor || 1);
      }
      switch (command) {
        case 'M':
        case 'm':
          startX = x = n[0] + (command === 'm' ? x : 0);
          startY = y = n[1] + (command === 'm' ? y : 0);
          this.point(x, y);
          this.put('m');
          break;
        case 'h':
        case 'v':
        case 'l':
          x += command === 'v' ? 0 : n[0];
          y += command === 'v' ? n[0] : command === 'l' ? n[1] : 0;
          this.point(x, y);
          this.put('l');
          break;
        case 'z':
          x = startX;
          y = startY;
          this.put('h');
          break;
        default:
          throw new Error(`A path has the command "${command}", which cannot be written to a PDF`);
      }
    }
  }
}
