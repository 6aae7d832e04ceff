import type { BuildOrder, RollName, Rolls } from '../../shared/contract/building';
import { freshSeed } from './seeds';

type Purchase = Pick<BuildOrder, 'patternId' | 'how' | 'market' | 'smithId' | 'skill' | 'standardCalibers'>;

function plainGun(): Omit<BuildOrder, keyof Purchase> {
  const words = { name: '', alias: '', maker: '', mark: '', motto: '' };
  return { ...words, choices: {}, count: 1, individual: false, seed: freshSeed(), seeds: {}, set: {} };
}

/** What the DM has chosen so far. */
export class BuildForm {
  order: BuildOrder;
  locked = $state<RollName[]>([]);

  constructor() {
    const purchase: Purchase = {
      patternId: 'saker',
      how: 'free',
      smithId: null,
      skill: 'journeyman',
      standardCalibers: false,
    };
    this.order = $state({ ...purchase, ...plainGun() });
  }

  /** Only a commission can go to a hired smith. */
  get asked(): BuildOrder {
    const order = $state.snapshot(this.order);
    return order.how === 'commission' ? order : { ...order, smithId: null };
  }

  set(rolls: Partial<Rolls>): void {
    Object.assign(this.order.set, rolls);
  }

  /** A locked roll is set to what it shows, so that a change of smith cannot move it. */
  lock(names: RollName[], shown: Rolls): void {
    for (const name of names) if (!this.locked.includes(name)) this.set({ [name]: shown[name] });
    this.locked = names;
  }

  reroll(names: RollName[]): void {
    for (const name of names) {
      delete this.order.set[name];
      this.order.seeds[name] = freshSeed();
    }
  }

  /** The shop stays, but a baron's gilding must not pass unnoticed to the next dozen calivers. */
  startNext(): void {
    Object.assign(this.order, plainGun());
    this.locked = [];
  }
}
