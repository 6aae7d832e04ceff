<script lang="ts">
  import type { ForecastLine } from '../../shared/contract/planner';
  import { capital, count, fraction, number, roundGold } from '../../shared/format';
  import { gunsText, powderText } from '../../shared/outlook';
  import { nearest } from '../../shared/units';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import Thumb from '../drawing/Thumb.svelte';
  import Explained from '../ui/Explained.svelte';

  const { lines }: { lines: ForecastLine[] } = $props();
  const COLUMNS = ['Men', 'Reloads in', 'Hits on', 'Points', 'Burst', 'Shots', 'Guns lost', 'Powder', 'Cost'];
</script>

<table aria-label="Gun by gun">
  <thead>
    <tr>
      <td></td>
      <td></td>
      <th scope="colgroup" colspan="4" class="group">Next shot</th>
      <th scope="colgroup" colspan="4" class="group">Expected in all</th>
    </tr>
    <tr>
      <th scope="col">Gun</th>
      {#each COLUMNS as column (column)}<th scope="col" class="number">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each lines as line, index (index)}
      {const { toHit, siege, burst } = $derived(line)}
      <tr>
        <th scope="row">
          <span class="row">
            <Thumb look={line.look} />
            <span class="serif">{line.name}</span>
          </span>
        </th>
        <td class="number">{line.men}</td>
        {#if line.idle}
          <td colspan={COLUMNS.length - 1} class="faint remark">{capital(line.idle)}</td>
        {:else}
          <td class="number">{line.reload === null ? 'Never' : count(nearest(line.reload, 100), 'round')}</td>
          <td class="number">
            <Explained label="Hits on" text={toHit ? number(toHit.value) : 'No roll'} terms={toHit?.terms} />
          </td>
          <td class="number"><Explained label="Points a hit" text={fraction(siege.value)} terms={siege.terms} /></td>
          <td class="number">
            {#if isEngineForm(line.look.form)}–{:else}<Explained
                label="Burst"
                text="{burst.value}%"
                terms={burst.terms}
              />{/if}
          </td>
          <td class="number">{line.shots.toFixed(1)}</td>
          <td class="number">{gunsText(line.bursts)}</td>
          <td class="number">{powderText(line.powderLb)}</td>
          <td class="number">{roundGold(line.cp)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead td {
    border: 0;
  }

  table {
    --plate: var(--paper);
  }

  thead th.number {
    white-space: normal;
  }

  .group {
    border-bottom-color: var(--line);
    text-align: center;
  }

  .serif {
    min-width: 80px;
    font-size: 15px;
    line-height: 1.1;
  }
</style>
