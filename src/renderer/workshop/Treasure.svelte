<script lang="ts">
  import type { HoardOrder } from '../../shared/contract/building';
  import { count, list, wholeGold } from '../../shared/format';
  import { ERA, FAMILY, GRADE } from '../../shared/labels';
  import type { Era } from '../../shared/terms';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go } from '../ui/navigation.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { listOptions, type Option } from '../ui/options';
  import Refused from '../ui/Refused.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { bench } from './bench.svelte';
  import { freshSeed } from './seeds';

  const order = bench.hoard;
  const preview = query('hoard.preview', () => $state.snapshot(order));
  const guns = $derived(preview.value?.guns ?? []);
  const submission = new Submission();
  const errorFor = (field: string): string | undefined => preview.errorFor(field) ?? submission.errorFor(field);

  const ERAS = [{ value: null, label: 'The campaign’s latest' }, ...listOptions<Era>(ERA)];
  const KINDS: Option<HoardOrder['family']>[] = [
    { value: null, label: 'Any' },
    { value: 'small-arm', label: FAMILY['small-arm'] },
    { value: 'artillery', label: FAMILY.artillery },
  ];

  const again = (): number => (order.seed = freshSeed());
  async function place(): Promise<void> {
    // Only the hoard that is showing is placed.
    if (submission.busy || preview.busy) return;
    await submission.run('hoard.place', order, ({ ids, text }) => {
      toast(text, 'info', { label: 'Open in the armory', run: () => go('armory', { gunIds: ids }) });
      again();
    });
  }

  offer(() => [
    { label: 'Roll the treasure again', keys: 'R', run: again },
    { label: 'Place the treasure', keys: 'CmdOrCtrl+Enter', run: place },
  ]);
</script>

<div class="split" style:--list="290px">
  <section class="stack scroll pane" aria-label="What to roll">
    <p class="faint">
      A random gun for an NPC, or a whole cache. Each is individual, named and free, and Unknown to the players until
      you reveal it.
    </p>
    <div class="fields" style:--field="90px">
      <NumberField label="Budget" unit="gp" bind:value={order.budgetGp} error={errorFor('budgetGp')} />
      <NumberField label="Guns, at most" bind:value={order.most} error={errorFor('most')} />
    </div>
    <SelectField label="Era" options={ERAS} bind:value={order.era} />
    <Check label="Earlier guns too" bind:checked={order.earlier} />
    <Segmented label="Kind" options={KINDS} bind:value={order.family} />
    <Segmented
      label="Age"
      options={{ new: 'New', used: 'Used', old: 'Old', antique: 'Antique' }}
      bind:value={order.age}
    />
    <Check label="Sealed, so the years did no harm" bind:checked={order.sealed} />
    <div class="fields" style:--field="90px">
      <TextField label="Holder" placeholder="No one" bind:value={order.holder} error={errorFor('holder')} />
      <TextField label="Place" bind:value={order.place} error={errorFor('place')} />
    </div>
    <Refused {submission} />
    <button data-repeats onclick={again}><Icon name="die" />Roll again<Keys keys="R" /></button>
    <button class="primary" disabled={!guns.length} onclick={place}>
      Place {count(guns.length, 'gun')}<Keys keys="CmdOrCtrl+Enter" />
    </button>
  </section>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="stack scroll padded" aria-label="The treasure" tabindex="0">
    {#if preview.value && guns.length}
      <h2 class="ruled">{count(guns.length, 'gun')}, worth {wholeGold(preview.value.worthCp)}</h2>
      <ul class="plain-list">
        {#each guns as gun, index (index)}
          <li>
            <div class="plate drawing"><GunDrawing look={gun.look} /></div>
            <h3>{gun.name}</h3>
            <p>
              {gun.patternName} · {gun.years > 0 ? `${count(gun.years, 'year')} old` : 'New'} · {GRADE[gun.grade]} ·
              <span class="worth">{wholeGold(gun.worthCp)}</span>
            </p>
            {#if gun.build.length}<p class="small faint">{gun.build.join(' · ')}</p>{/if}
            {#if gun.traits.length}
              <p class="small brass"><Icon name="secret" size={13} /> Hidden: {list(gun.traits).toLowerCase()}</p>
            {/if}
            {#if gun.notOffered}<p class="small faint">Not in the shop. {gun.notOffered}</p>{/if}
          </li>
        {/each}
      </ul>
    {:else if preview.value}
      <Empty
        title="Nothing to be had"
        text="No gun of this era and kind is so cheap. Raise the budget, or allow older guns."
      />
    {/if}
  </section>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: 18px;
  }

  .drawing {
    height: 150px;
    margin-bottom: 6px;
    padding: 14px;
  }

  .worth {
    white-space: nowrap;
  }
</style>
