import type { BuildOrder, RollName, Rolls } from '../../shared/contract/building';
import { freshSeed } from './seeds';

/** What the DM has chosen so far. */
export class BuildForm {
  order: BuildOrder;
  locked = $state<RollName[]>([]);

  constructor(patternId = 'saker') {
    this.order = $state({
      patternId,
      choices: {},
      name: '',
      alias: '',
      maker: '',
      mark: '',
      motto: '',
      count: 1,
      how: 'free',
      market: undefined,
      smithId: null,
      skill: 'journeyman',
      standardCalibers: false,
      individual: false,
      seed: freshSeed(),
      seeds: {},
      set: {},
    });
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

  /** The next gun is of the same make, but is another gun: only locked rolls carry over. */
  startNext(): void {
    const set = Object.fromEntries(
      Object.entries(this.order.set).filter(([name]) => this.locked.includes(name as RollName)),
    );
    Object.assign(this.order, { name: '', alias: '', motto: '', seed: freshSeed(), seeds: {}, set });
  }
}
