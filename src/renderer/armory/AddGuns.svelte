<script lang="ts">
  import { untrack } from 'svelte';
  import type { PatternListing } from '../../shared/contract/patterns';
  import { fold, number } from '../../shared/format';
  import { FAMILY } from '../../shared/labels';
  import { FAMILIES } from '../../shared/terms';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import Thumb from '../drawing/Thumb.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { go } from '../ui/navigation.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import { patternsMatching } from './pattern-search';

  interface Props {
    patternId?: string;
    then?: 'armory' | 'print';
    onclose: () => void;
  }

  const { patternId, then = 'armory', onclose }: Props = $props();
  const KEY_FIGURES = ['damageSM', 'range', 'rate', 'cost'];
  const group = $props.id();

  const patterns = query('patterns.list');
  const facets = query('guns.facets');
  const submission = new Submission();
  let text = $state('');
  let chosenId = $state(untrack(() => patternId ?? 'saker'));
  const form = $state({ name: '', count: 1, holder: '', place: '' });

  const groups = $derived.by(() => {
    const found = patternsMatching(patterns.value ?? [], text);
    if (fold(text)) return Map.groupBy(found, () => 'Patterns');
    const place = ({ hidden, family }: PatternListing): number => (hidden ? FAMILIES.length : FAMILIES.indexOf(family));
    const ordered = found.toSorted((a, b) => place(a) - place(b));
    return Map.groupBy(ordered, ({ hidden, family }) => (hidden ? 'Not sold in this campaign' : FAMILY[family]));
  });
  const listed = $derived([...groups.values()].flat());
  const chosen = $derived(listed.find(({ id }) => id === chosenId) ?? listed[0]);

  function steer(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !chosen) return;
    event.preventDefault();
    chosenId = (listed[listed.indexOf(chosen) + by] ?? chosen).id;
  }

  function add(): void {
    if (!chosen) return;
    void submission.run('guns.add', { ...form, patternId: chosen.id }, ({ ids }) => {
      go(then, { gunIds: ids });
      onclose();
    });
  }
</script>

<Dialog
  title="Add guns"
  confirm={form.count > 1 ? `Add ${number(form.count)} guns` : 'Add gun'}
  width={840}
  disabled={!chosen}
  {submission}
  {onclose}
  onconfirm={add}
>
  <div class="sides">
    <div class="stack">
      <div role="search" onkeydowncapture={steer}>
        <TextField
          label="Find a pattern"
          placeholder="Find a pattern"
          bare
          autofocus
          bind:value={() => text, (typed) => ([text, chosenId] = [typed, ''])}
        />
      </div>
      <div class="scroll patterns">
        {#each groups as [title, members] (title)}
          <fieldset>
            <legend>{title}</legend>
            {#each members as { id, name, nature, look } (id)}
              {const selected = $derived(id === chosen?.id)}
              <label
                class={['row', { selected }]}
                {@attach (label) =>
                  void (selected && requestAnimationFrame(() => label.scrollIntoView({ block: 'nearest' })))}
              >
                <input type="radio" name={group} checked={selected} onchange={() => (chosenId = id)} />
                <Thumb {look} />
                <span class="grow words">
                  <span class="serif ellipsis">{name}</span> <span class="small faint ellipsis">{nature}</span>
                </span>
              </label>
            {/each}
          </fieldset>
        {:else}
          {#if patterns.value}<p class="faint padded">No pattern has that name.</p>{/if}
        {/each}
      </div>
    </div>

    <div class="stack">
      <figure class="plate">
        {#if chosen}<GunDrawing look={chosen.look} scaleBar label={chosen.name} />{/if}
      </figure>
      <div class="stack grow">
        {#if chosen}
          <p><b class="serif name">{chosen.name}</b> <span class="faint">{chosen.note} {chosen.hidden}</span></p>
          <div style:--stat="110px">
            <StatGrid stats={chosen.stats.filter(({ key }) => KEY_FIGURES.includes(key))} />
          </div>
        {/if}
      </div>
      <div class="fields" style:--field="200px">
        <TextField label="Name" placeholder={chosen?.name} bind:value={form.name} error={submission.errorFor('name')} />
        <NumberField label="How many" bind:value={form.count} error={submission.errorFor('count')} />
        <TextField
          label="Holder"
          suggestions={facets.value?.holders.map(({ name }) => name)}
          bind:value={form.holder}
          error={submission.errorFor('holder')}
        />
        <TextField
          label="Place"
          suggestions={facets.value?.places}
          bind:value={form.place}
          error={submission.errorFor('place')}
        />
      </div>
    </div>
  </div>
  {#snippet footer()}
    <span class="small faint">
      Standard guns, free of charge. To buy, build or age one, use the
      <button
        type="button"
        class="link"
        onclick={() => {
          go('workshop', { tab: 'build', patternId: chosen?.id });
          onclose();
        }}
      >
        Workshop
      </button>.
    </span>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(450px, auto) / 250px minmax(0, 1fr);
    gap: 20px;
  }

  .patterns {
    flex: 1 1 0;
    border: 1px solid var(--line);
    background: var(--plate);
  }

  legend {
    padding: 8px 10px 0;
  }

  label {
    position: relative;
    gap: 10px;
    padding: 3px 10px;
    font-size: 15.5px;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  label:hover:not(.selected) {
    background: var(--hover);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass);
    outline-offset: -2px;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }

  figure {
    height: 210px;
  }

  .name {
    margin-right: 4px;
    font-size: 18px;
  }
</style>
