import type { Choices, Era, Form } from './terms';

/** All that a drawing needs. It holds no text and nothing that a gun's owner could not see. */
export interface GunLook extends Omit<Choices, 'metal'> {
  form: Form;
  era: Era;
  /** Guessed gunmetal looks like any other. */
  metal: Exclude<Choices['metal'], 'guessed'>;
  /** The barrel's length for artillery and the handgun, the whole length for everything else. */
  lengthIn: number;
  boreIn: number;
  barrels: number;
  /** From 0, new, to 100. */
  wear: number;
  burst: boolean;
  /** Places the pits and the ornament, so that one gun always looks the same. */
  seed: number;
}

/** For a drawing that is of no gun in particular. */
export const SOME_CANNON: GunLook = {
  ...{ form: 'cannon', era: 'early', metal: 'gunmetal', making: 'cast', loading: 'muzzle', barrel: 'standard' },
  ...{ mount: 'trunnions', stock: 'straight', ornament: 'plain' },
  ...{ lengthIn: 132, boreIn: 5.5, barrels: 1, wear: 0, burst: false, seed: 1 },
};
