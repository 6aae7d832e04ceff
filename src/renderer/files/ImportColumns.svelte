<script lang="ts">
  import { capital } from '../../shared/format';
  import { COLUMNS_OF, RANGE_UNITS, type Column } from '../../shared/sheets';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import type { ImportPart } from './import-options';

  const { preview, choose }: ImportPart = $props();
  const options = $derived([
    { value: null, label: 'Leave out' },
    ...COLUMNS_OF[preview.kind].map((column) => ({ value: column, label: capital(column) })),
  ]);

  /** Whichever column had that meaning gives it up. */
  function readAs(index: number, chosen: Column | null): void {
    choose({
      columns: preview.columns.map(({ column }, at) => (at === index ? chosen : column === chosen ? null : column)),
    });
  }
</script>

{#if preview.tabs.length > 1}
  <SelectField
    label="Sheet"
    value={preview.tab}
    options={preview.tabs.map((tab) => ({ value: tab, label: tab }))}
    oncommit={(tab) => choose({ tab })}
  />
{/if}

<Segmented
  label="Each row is"
  value={preview.kind}
  options={{ guns: 'A gun', patterns: 'A new pattern' }}
  oncommit={(kind) => choose({ kind })}
/>

<fieldset>
  <legend>Your columns</legend>
  {#each preview.columns as { heading, sample, column, unused }, at (at)}
    {#if !unused}
      <div class={['column', { out: !column }]}>
        <div class="grow">
          <div class="ellipsis" title={heading}>{heading}</div>
          <div class="ellipsis small faint" title={sample}>{sample}</div>
        </div>
        <SelectField bare label="Read “{heading}” as" value={column} {options} oncommit={(to) => readAs(at, to)} />
      </div>
    {/if}
  {/each}
</fieldset>

{#if preview.rangeUnit}
  <SelectField
    label="A range with no unit is in"
    value={preview.rangeUnit}
    options={RANGE_UNITS}
    oncommit={(rangeUnit) => choose({ rangeUnit })}
  />
{/if}

<style>
  .column {
    display: grid;
    grid-template-columns: 1fr 128px;
    align-items: center;
    gap: 8px;
    min-height: 40px;
    border-top: 1px solid var(--line);
    line-height: 1.2;
  }

  .out {
    color: var(--faint);
  }
</style>
