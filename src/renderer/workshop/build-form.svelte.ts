import type { BuildOrder, RollName, Rolls } from '../../shared/contract/building';
import { freshSeed } from './seeds';

type BuildTerms = Pick<BuildOrder, 'patternId' | 'how' | 'market' | 'smithId' | 'skill' | 'standardCalibers'>;

function plainGun(): Omit<BuildOrder, keyof BuildTerms> {
  const words = { name: '', alias: '', maker: '', mark: '', motto: '' };
  return { ...words, choices: {}, count: 1, individual: false, seed: freshSeed(), seeds: {}, set: {} };
}

function freshOrder(): BuildOrder {
  return {
    patternId: 'saker',
    how: 'free',
    smithId: null,
    skill: 'journeyman',
    standardCalibers: false,
    ...plainGun(),
  };
}

/** What the DM has chosen so far. */
export class BuildForm {
  order = $state(freshOrder());
  locked = $state<RollName[]>([]);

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

  /** Gives up the part of an order that was refused. With no field at fault, its smith or its pattern has gone. */
  forget(field = this.asked.smithId ? 'smithId' : 'patternId'): void {
    const part = field.split('.')[0] as keyof BuildOrder;
    Object.assign(this.order, { [part]: freshOrder()[part] });
  }

  /** The shop stays, but a baron's gilding must not pass unnoticed to the next dozen calivers. */
  startNext(): void {
    Object.assign(this.order, plainGun());
    this.locked = [];
  }
}
