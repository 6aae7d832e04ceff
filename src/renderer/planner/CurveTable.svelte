<script lang="ts">
  import { number, percent } from '../../shared/format';
  import Table from '../ui/Table.svelte';
  import { numberColumns, type Curve } from './chart';

  const { curves, step, first = 1 }: { curves: Curve[]; step: string; first?: number } = $props();

  /** A row for each step at which some figure reads differently. */
  const rows = $derived(
    (curves[0]?.chances ?? [])
      .map((_, index) => ({ at: first + index, cells: curves.map(({ chances }) => percent(chances[index] ?? 0)) }))
      .filter(({ cells }, index, all) => cells.join() !== all[index - 1]?.cells.join()),
  );
</script>

<Table columns={{ [step]: 'text', ...numberColumns(curves) }}>
  {#each rows as { at, cells } (at)}
    <tr>
      <th scope="row">{number(at)}</th>
      {#each cells as cell, index (index)}<td class="number">{cell}</td>{/each}
    </tr>
  {/each}
</Table>
