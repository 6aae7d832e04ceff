import { SvelteSet } from 'svelte/reactivity';
import type { FightView } from '../../../shared/contract/fights';
import { groupBy } from '../../../shared/lists';
import { keptById } from '../kept';
import type { Entry } from './roster';

/** Where the DM is in a fight's table. */
export class Choice {
  /** The rows that are chosen. The last has the keyboard. */
  keys = $state.raw<string[]>([]);
  /** The combatants whose rows are open. */
  readonly open = new SvelteSet<string>();
  /** Set while damage is being typed on a row. */
  wounding = $state.raw<{ key: string; crew: boolean }>();
  /** How far a side last closed. */
  stride = $state<number>();

  strideOf({ strides }: FightView, foe: boolean): number {
    return this.stride || strides[foe ? 'foe' : 'ours'];
  }

  /** Never empty while there are rows: the first stands in for any that have gone. */
  among(entries: Entry[]): Entry[] {
    const byKey = groupBy(entries, ({ key }) => key);
    const found = this.keys.flatMap((key) => byKey.get(key) ?? []);
    return found.length > 0 ? found : entries.slice(0, 1);
  }

  /** A click: with Ctrl it adds a row or takes it away, and with Shift all up to it. */
  pick(entries: Entry[], key: string, how: { ctrlKey?: boolean; metaKey?: boolean; shiftKey?: boolean } = {}): void {
    const keys = this.among(entries).map((entry) => entry.key);
    if (how.shiftKey) {
      const all = entries.map((entry) => entry.key);
      const [from, to] = [all.indexOf(keys[0] ?? key), all.indexOf(key)];
      this.keys = from <= to ? all.slice(from, to + 1) : all.slice(to, from + 1).reverse();
    } else if (how.ctrlKey || how.metaKey) {
      this.keys = keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];
    } else this.keys = [key];
  }

  setOpen({ one }: Entry, open: boolean): void {
    if (open) this.open.add(one.id);
    else this.open.delete(one.id);
    this.keys = [one.id];
  }
}

export const choiceOf = keptById(() => new Choice());
