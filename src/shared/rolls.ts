import { count as counted } from './format';
import { faceOf, facesOf } from './faces';

// The dice that a player rolled for one gun, typed in one place: `45 17 6`, or `8, 17 5, 19 3` for three shots.

/** One throw that a shot calls for. */
export interface Ask {
  purpose: 'misfire' | 'mischance' | 'burst' | 'victim' | 'attack' | 'damage';
  count: number;
  sides: number;
}

/** The faces of one shot, by purpose. What is left out is rolled by the app. */
export type ShotFaces = Partial<Record<Ask['purpose'], number[]>>;

/** Typed in place of a die, it asks the app to roll that one. */
const SKIP = /^[-?]$/;

const LABEL: Record<Ask['purpose'], string> = {
  misfire: 'misfire',
  mischance: 'mischance',
  burst: 'burst',
  victim: 'who in the melee',
  attack: 'to hit',
  damage: 'damage',
};

/** `d20 to hit` */
export function askLabel({ purpose, count, sides }: Ask): string {
  return `${count > 1 ? count : ''}d${sides} ${LABEL[purpose]}`;
}

/** `d100 burst, d20 to hit, d10 damage` */
export function askText(asks: readonly Ask[]): string {
  return asks.map(askLabel).join(', ');
}

function facesFor(word: string, ask: Ask): number[] | null {
  if (ask.count > 1) return facesOf(word, ask);
  const face = faceOf(word, ask.sides);
  return face ? [face] : null;
}

/**
 * Spaces part the dice of a shot, and commas the shots. A shot may stop short, since no later die can cancel an
 * earlier one. Several dice of damage are their faces (`3+5+2`) or their total. Nothing typed is no shots.
 */
export function readRolls(text: string, asks: readonly Ask[], mostShots: number): ShotFaces[] | { error: string } {
  const typed = text.split(/[,;]/).flatMap((shot) => shot.trim().replace(/\s*\+\s*/g, '+') || []);
  if (typed.length > mostShots)
    return {
      error: `It fires at most ${counted(mostShots, 'shot')} this round. Put spaces between the dice of one shot.`,
    };
  const shots: ShotFaces[] = [];
  for (const shot of typed) {
    const faces: ShotFaces = {};
    for (const [index, word] of shot.split(/\s+/).entries()) {
      const ask = asks[index];
      const more = mostShots > 1 ? ' Put a comma between shots.' : '';
      if (!ask) return { error: `A shot takes ${asks.length ? `only ${askText(asks)}` : 'no dice'}.${more}` };
      if (SKIP.test(word)) continue;
      const read = facesFor(word, ask);
      if (!read) return { error: `The ${askLabel(ask)} cannot show ${word}.` };
      faces[ask.purpose] = read;
    }
    shots.push(faces);
  }
  return shots;
}
