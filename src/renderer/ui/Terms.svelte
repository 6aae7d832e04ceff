<script lang="ts">
  import { number, signed } from '../../shared/format';
  import type { Term } from '../../shared/totals';
  import Source from './Source.svelte';

  /** A total opened into its terms. `sum` is the total as it is shown. */
  const { terms, label = 'Total', sum }: { terms: Term[]; label?: string; sum?: string } = $props();
</script>

<table>
  <tbody>
    {#each terms as term, index (index)}
      <tr>
        <th scope="row">{term.label}</th>
        <td class="number">{term.times ? `×${number(term.value)}` : (index ? signed : number)(term.value)}</td>
        <td><Source of={term} spelled /></td>
      </tr>
    {/each}
    {#if sum !== undefined}
      <tr class="sum"><th scope="row">{label}</th><td class="number">{sum}</td><td></td></tr>
    {/if}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 1px 12px 1px 0;
    border: 0;
  }

  td:last-child {
    padding-right: 0;
  }

  .sum {
    border-top: 1px solid var(--edge);
    font-weight: 600;
  }
</style>
