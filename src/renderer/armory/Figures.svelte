<script lang="ts">
  import type { GunDetail, Overridable } from '../../shared/contract/guns';
  import { readNumber } from '../../shared/read-number';
  import { LEADING_FIGURES } from '../../shared/totals';
  import { act, call } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import StatGrid from '../ui/StatGrid.svelte';

  const { id, detail }: { id: string; detail: GunDetail } = $props();
  let overruling = $state(false);
  const overruled = $derived(detail.overridable.some(({ value }) => value !== undefined));

  function save({ key, usual }: Overridable, text: string): ReturnType<typeof call> {
    const value = !text.trim() ? null : typeof usual === 'string' ? text : readNumber(text);
    return call('guns.override', { id, key, value });
  }
</script>

{#if overruling}
  <div class="fields figures">
    {#each detail.overridable as figure (figure.key)}
      {const { key, label, unit, usual, value } = $derived(figure)}
      <div class={['figure', { set: value !== undefined }]}>
        <SavedField
          label={unit ? `${label} (${unit})` : label}
          value={String(value ?? '')}
          placeholder={String(usual)}
          save={(text) => save(figure, text)}
        />
        {#if value !== undefined}
          <span class="reset">
            <IconButton
              icon="undo"
              label="Reset {label.toLowerCase()} to {usual}"
              onclick={() => act('guns.override', { id, key, value: null })}
            />
          </span>
        {/if}
      </div>
    {/each}
  </div>
{:else}
  <div style:--stat="128px"><StatGrid stats={detail.stats.filter(({ key }) => !LEADING_FIGURES.includes(key))} /></div>
{/if}
<div class="row">
  <p class="grow small faint">
    {overruling ? 'Type a figure to change it for this gun alone. Empty a field to reset it.' : detail.patternNote}
  </p>
  {#if overruled}
    <button class="small" onclick={() => act('guns.resetOverrides', { id })}>Reset all</button>
  {/if}
  <button class="small" onclick={() => (overruling = !overruling)}>{overruling ? 'Done' : 'Change figures'}</button>
</div>

<style>
  .figures {
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
  }

  .figure {
    position: relative;
  }

  .set.figure :global(input) {
    padding-right: 28px;
    background: var(--brass-wash);
    font-weight: 600;
  }

  .reset {
    position: absolute;
    top: 19px;
    right: 2px;
  }
</style>
