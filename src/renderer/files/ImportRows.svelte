<script lang="ts">
  import { count, number } from '../../shared/format';
  import SelectField from '../ui/SelectField.svelte';
  import Table from '../ui/Table.svelte';
  import { patternOptions, type ImportPart } from './import-options';

  const COLUMNS = {
    guns: { Row: 'number', Name: 'text', Pattern: 'text', Count: 'number', Holder: 'text' },
    patterns: {
      Row: 'number',
      Name: 'text',
      Cost: 'number',
      Weight: 'number',
      Damage: 'number',
      Range: 'number',
      'The rest as': 'text',
    },
  };

  const { preview, choose }: ImportPart = $props();
  const ofGuns = $derived(preview.kind === 'guns');
  const isFigure = (at: number): boolean => !ofGuns || at === 1;
  const options = $derived(patternOptions(preview));
</script>

{#if preview.badRows}
  <div class="callout danger stack">
    <strong>
      {count(preview.badRows, 'row')} cannot be imported. Correct the sheet and read it again, or go on without.
    </strong>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul class="scroll plain-list" aria-label="Problems" tabindex="0">
      {#each preview.problems as problem (problem)}
        <li><strong>Row {problem.row}</strong> <span>{problem.message}</span></li>
      {/each}
      {#if preview.moreProblems}<li>and {number(preview.moreProblems)} more</li>{/if}
    </ul>
  </div>
{/if}

{#if preview.rows.length > 0}
  <Table label="What will be imported" columns={COLUMNS[preview.kind]}>
    {#each preview.rows as { row, action, name, aside, cells, filledFrom } (`${row} ${action}`)}
      <tr class={{ faint: action === 'skip' }}>
        <td class="number faint row-number">{row}</td>
        <th scope="row">
          <span class="serif">{name}</span>
          {#if action === 'update'}<span class="badge brass">Update</span>{/if}
          {#if action === 'skip'}<span class="badge">Skip</span>{/if}
          {#if aside}<span class="small faint">{aside}</span>{/if}
        </th>
        {#each cells as cell, at (at)}<td class={{ number: isFigure(at) }}>{cell}</td>{/each}
        {#if !ofGuns}
          <td class="base">
            {#if filledFrom}
              <SelectField
                bare
                label="Fill out “{name}” from"
                value={filledFrom.patternId}
                {options}
                oncommit={(id) => choose({ patterns: { [filledFrom.key]: id } })}
              />
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </Table>
  {#if preview.moreRows}<p class="faint">And {count(preview.moreRows, 'more row')}.</p>{/if}
{/if}

<style>
  li,
  tr {
    overflow-wrap: anywhere;
  }

  .callout {
    --gap: 4px;
  }

  ul {
    max-height: 110px;
  }

  li {
    display: flex;
    gap: 8px;
  }

  li strong {
    flex: none;
    min-width: 52px;
  }

  .serif {
    margin-right: 3px;
    font-size: 15.5px;
  }

  .row-number {
    width: 1%;
  }

  .base {
    width: 150px;
  }
</style>
