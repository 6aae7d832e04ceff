<script lang="ts">
  import type { Expense } from '../../shared/contract/time';
  import { coin } from '../../shared/format';
  import Explained from '../ui/Explained.svelte';

  const { expenses, heading }: { expenses: Expense[]; heading: string } = $props();
</script>

<table>
  <thead>
    <tr><th scope="col">{heading}</th><th scope="col" class="number">Cost</th></tr>
  </thead>
  <tbody>
    {#each expenses as { text, cp, terms }, index (index)}
      <tr>
        <th scope="row">{text}</th>
        <td class="number"><Explained label="Cost" text={coin(cp)} {terms} /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    padding-left: 0;
    overflow-wrap: anywhere;
  }

  .number {
    padding-right: 0;
  }

  tbody tr:last-child > * {
    border: 0;
  }
</style>
