<script lang="ts">
  import { untrack } from 'svelte';
  import type { Order } from '../../shared/contract/print';
  import type { PrintSettings } from '../../shared/model/printing';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';

  /** `settings` changes only to what main has accepted and kept, so the preview is what will print. */
  let { kind, settings = $bindable() }: { kind: Order['kind']; settings: PrintSettings } = $props();

  const SIDES = {
    'long-edge': 'Both sides, turned on the long edge',
    'short-edge': 'Both sides, turned on the short edge',
    fold: 'One side, folded over',
    fronts: 'Fronts only',
  };
  const OFFSETS = [
    ['offsetX', 'right'],
    ['offsetY', 'down'],
  ] as const;

  const keeping = new Submission();
  const typed = $state(untrack(() => ({ offsetX: settings.offsetX, offsetY: settings.offsetY })));
  let latest = untrack(() => settings);

  async function keep(change: Partial<PrintSettings>): Promise<void> {
    const asked = (latest = { ...latest, printer: settings.printer, ...change });
    await keeping.run('print.remember', asked, () => (settings = asked));
    if (latest === asked) latest = settings;
  }
</script>

<h2 class="ruled">Paper</h2>
<Segmented
  label="Paper size"
  bare
  options={{ a4: 'A4', letter: 'Letter' }}
  value={settings.paper}
  oncommit={(paper) => keep({ paper })}
/>
{#if kind === 'cards'}
  <Segmented
    label="Card size"
    options={{ poker: 'Poker', tarot: 'Tarot', index: '3 × 5 in' }}
    value={settings.cardSize}
    oncommit={(cardSize) => keep({ cardSize })}
  />
{/if}
{#if kind === 'cards' || kind === 'alignment'}
  <SelectField label="Sides" options={SIDES} value={settings.sides} oncommit={(sides) => keep({ sides })} />
{/if}
<div class="row wrap" style:--gap="4px 16px">
  {#if kind === 'cards'}
    <Check label="Crop marks" checked={settings.cropMarks} oncommit={(cropMarks) => keep({ cropMarks })} />
    <Check label="Bleed" checked={settings.bleed} oncommit={(bleed) => keep({ bleed })} />
  {/if}
  {#if kind !== 'alignment'}
    <Check label="Low ink" checked={settings.lowInk} oncommit={(lowInk) => keep({ lowInk })} />
  {/if}
</div>
{#if kind === 'alignment' || (kind === 'cards' && settings.sides.endsWith('edge'))}
  <div class="fields" style:--field="110px">
    {#each OFFSETS as [key, way] (key)}
      <NumberField
        label="Move backs {way}"
        unit="mm"
        bind:value={typed[key]}
        error={keeping.errorFor(key)}
        oncommit={(value) => keep({ [key]: value })}
      />
    {/each}
  </div>
{/if}

<style>
  h2 {
    margin-top: 4px;
    font-size: 16.5px;
  }
</style>
