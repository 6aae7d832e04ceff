<script lang="ts">
  import { count } from '../../shared/format';
  import { FAMILY } from '../../shared/labels';
  import { FAMILIES } from '../../shared/terms';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onpick, onclose }: { onpick: (patternId: string) => void; onclose: () => void } = $props();
  const patterns = query('patterns.list');
  let all = $state(false);

  const current = $derived((patterns.value ?? []).filter(({ retired }) => !retired));
  const hidden = $derived(current.filter((pattern) => pattern.hidden).length);
</script>

<Dialog title="The pattern book" width={960} {onclose}>
  {#each FAMILIES as family (family)}
    {const shown = $derived(current.filter((pattern) => pattern.family === family && (all || !pattern.hidden)))}
    {#if shown.length}
      <h3 class="ruled">{FAMILY[family]}</h3>
      <div class="patterns">
        {#each shown as { id, name, nature, look, stats, hidden: why } (id)}
          <button type="button" class="quiet" title={why} onclick={() => onpick(id)}>
            <GunDrawing {look} detail="thumb" width={104} height={50} />
            <span class="serif">{name}</span>
            <span class="small">{nature}</span>
            <span class="small faint">{why ? 'Not in the shop' : stats.find(({ key }) => key === 'cost')?.text}</span>
          </button>
        {/each}
      </div>
    {/if}
  {/each}
  {#snippet footer()}
    {#if hidden}<Check
        label="Show the {count(hidden, 'pattern')} that the shop does not sell"
        bind:checked={all}
      />{/if}
  {/snippet}
</Dialog>

<style>
  .patterns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 4px;
  }

  button {
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding-block: 6px;
    white-space: normal;
  }

  .serif {
    font-size: 15px;
  }
</style>
