<script lang="ts">
  import type { PatternListing } from '../../shared/contract/patterns';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import StatCell from './StatCell.svelte';

  const { patterns, onclose }: { patterns: PatternListing[]; onclose: () => void } = $props();
  const labels = $derived(
    Object.fromEntries(patterns.flatMap(({ stats }) => stats.map(({ key, label }) => [key, label]))),
  );
</script>

<Dialog title="Side by side" width={190 + 270 * patterns.length} {onclose}>
  <div>
    <table style:min-width="{150 + 190 * patterns.length}px">
      <thead>
        <tr>
          <td></td>
          {#each patterns as { id, name, look } (id)}
            <th scope="col">
              <GunDrawing {look} scaleBar height={116} />
              <h3>{name}</h3>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(labels) as [key, label] (key)}
          <tr>
            <th scope="row" class="caption">{label}</th>
            {#each patterns as { id, stats } (id)}<StatCell
                stat={stats.find((stat) => stat.key === key)}
                aside={key !== 'siege'}
              />{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Dialog>

<style>
  div {
    --plate: var(--paper);
    overflow-x: auto;
  }

  table {
    table-layout: fixed;
  }

  thead td {
    width: 150px;
  }

  thead th {
    color: var(--ink);
    letter-spacing: 0;
    text-align: right;
    text-transform: none;
  }

  tbody th {
    font-weight: 600;
  }
</style>
