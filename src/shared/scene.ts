// The whole contract of the players' window: main sends it a scene, and it can ask for nothing.
// A scene has no row's id, since ids count the rows that were made in between.
import type { Piece } from './likeness';
import type { GunLook } from './look';
import type { Block } from './paper';
import type { PlatformLook } from './platforms';

export const HURT = { unhurt: 'Unhurt', hurt: 'Hurt', bloodied: 'Bloodied', down: 'Down' };
export type Hurt = keyof typeof HURT;

/** A combatant, a stronghold, a crowd of troops, or like guns that stand together. Its `id` is made from its name. */
export interface SceneFigure extends Piece {
  /** How many of it are in each state, best first. Empty where there are numbers, or only a picture. */
  hurt: [Hurt, number][];
  /** Never a foe's, nor of the dead. */
  points: { left: number; whole: number } | null;
  /** `Dying`, `In melee`, `Loading: 2 rounds`. `of` names the gun or the part that one is about. */
  notes: { of?: string; text: string; tone?: 'ready' | 'danger' }[];
  /** It is drawn with the stronghold or the ship that it stands on. */
  mounted: boolean;
  /** Its powder shots so far. When they rise, the window plays a flash. */
  shots: number;
}

export interface FightScene {
  kind: 'fight';
  /** Of a fight that has lasted more than one. */
  day: number | null;
  round: number;
  turn: 'ours' | 'foe' | 'both';
  /** Between the nearest of the two sides that are still fighting. */
  yards: number | null;
  /** The latest line to read aloud. It is `past` once its round is. */
  line: { text: string; past: boolean; grave: boolean } | null;
  figures: SceneFigure[];
}

export interface HandoutScene {
  kind: 'handout';
  title: string;
  subtitle: string;
  look: GunLook | PlatformLook;
  blocks: Block[];
}

export type Scene = (FightScene | HandoutScene | { kind: 'title'; name: string } | { kind: 'blank' }) & {
  /** The DM is holding it still, so no page turns. */
  held?: true;
};

/** `window.players`, which only the players' window has. */
export interface PlayersBridge {
  /** Each scene comes as JSON, which crosses into the page in one piece. */
  onScene(listener: (json: string) => void): void;
}
