<script lang="ts">
  import { tick } from 'svelte';
  import { capital, fold, wordsSought } from '../../shared/format';
  import type { GunLook } from '../../shared/look';
  import { patternsMatching } from '../armory/pattern-search';
  import Thumb from '../drawing/Thumb.svelte';
  import type { Offer } from '../ui/actions.svelte';
  import { call, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go } from '../ui/navigation.svelte';
  import { ERRANDS, SCREENS } from './screens';

  const { actions, onclose }: { actions: Offer[]; onclose: () => void } = $props();

  interface PaletteMatch extends Offer {
    kind: string;
    look?: GunLook;
  }

  const MOST_OF_A_KIND = 8;
  const id = $props.id();
  let text = $state('');
  let place = $state(0);

  const wanted = $derived(fold(text));
  const guns = query('guns.search', () => (wanted ? { text, limit: MOST_OF_A_KIND } : null));
  const patterns = query('patterns.list');
  const people = query('people.list');
  const batteries = query('batteries.list');
  const platforms = query('platforms.list');

  const has = (label: string): boolean => wordsSought(text).every((word) => fold(label).includes(word));
  const few = (found: PaletteMatch[] = []): PaletteMatch[] => (wanted ? found.slice(0, MOST_OF_A_KIND) : []);
  const rank = ({ label }: PaletteMatch): number =>
    fold(label) === wanted ? 0 : fold(label).startsWith(wanted) ? 1 : 2;

  const found: PaletteMatch[] = $derived(
    [
      ...few(
        guns.value?.rows.map(({ id, name, patternName, holder, look }) => ({
          label: name,
          kind: [patternName, holder].filter(Boolean).join(' · '),
          look,
          run: () => go('armory', { gunIds: [id] }),
        })),
      ),
      // Of two components that answer one action, the later has it.
      ...actions
        .filter((offer) => has(offer.label) && (!offer.id || offer === actions.findLast(({ id }) => id === offer.id)))
        .toSorted((a, b) => Number(!!a.id) - Number(!!b.id))
        .map((offer) => ({ ...offer, kind: offer.id?.startsWith('go.') ? 'Screen' : '' })),
      ...few(
        ERRANDS.filter(([label]) => has(label) && !actions.some((offer) => offer.label === label)).map(
          ([label, screen, tab]) => ({ label, kind: SCREENS[screen].title, run: () => go(screen, { tab }) }),
        ),
      ),
      ...few(
        platforms.value
          ?.filter(({ name }) => has(name))
          .map(({ id, name, look }) => ({
            label: name,
            kind: capital(look.of),
            run: () => go('platforms', { platformId: id }),
          })),
      ),
      ...few(
        batteries.value
          ?.filter(({ name }) => has(name))
          .map(({ id, name }) => ({ label: name, kind: 'Battery', run: () => go('fights', { batteryId: id }) })),
      ),
      ...few(
        people.value
          ?.filter(({ name }) => has(name))
          .map(({ id, name }) => ({ label: name, kind: 'Person', run: () => go('armory', { personId: id }) })),
      ),
      ...few(
        patternsMatching(patterns.value ?? [], text).map(({ id, name, look }) => ({
          label: name,
          kind: 'Pattern',
          look,
          run: () => go('patterns', { patternId: id }),
        })),
      ),
    ]
      .sort((a, b) => rank(a) - rank(b))
      .concat(few([{ label: `Search the log for “${text.trim()}”`, kind: '', run: () => go('log', { text }) }])),
  );

  async function run(chosen: PaletteMatch | undefined): Promise<void> {
    if (!chosen) return;
    onclose();
    await tick();
    chosen.run();
  }

  /** Calls are answered in turn, so once this one is, the list has caught up with a quick typist. */
  async function confirm(): Promise<void> {
    await call('campaign.current', {});
    await run(found[place]);
  }

  function steer(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !found.length) return;
    event.preventDefault();
    place = (place + by + found.length) % found.length;
    document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Find" width={560} {onclose} onconfirm={confirm}>
  <input
    role="combobox"
    aria-label="Find a gun, pattern, battery, person or action"
    placeholder="A gun, pattern, battery, person or action"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={found[place] && `${id}-${place}`}
    bind:value={text}
    oninput={() => (place = 0)}
    onkeydown={steer}
  />
  <div class="found">
    <div {id} class="scroll" role="listbox" aria-label="Found">
      {#each found as item, index (index)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the field has the keys) -->
        <div
          id="{id}-{index}"
          class={['row item', { selected: index === place }]}
          role="option"
          aria-selected={index === place}
          onclick={() => run(item)}
        >
          {#if item.look}<Thumb look={item.look} />{/if}
          <span class={['grow ellipsis', { serif: item.look }]}>{item.label}</span>
          <span class="small faint ellipsis kind">{item.kind}</span>
          <Keys keys={item.keys} />
        </div>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  input {
    font-size: 16px;
  }

  .found {
    display: flex;
    flex-direction: column;
    height: min(374px, 100vh - 200px);
  }

  .item {
    height: 34px;
    padding: 0 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  .item:hover:not(.selected) {
    background: var(--hover);
  }

  .serif {
    font-size: 16px;
  }

  .kind {
    max-width: 45%;
  }
</style>
