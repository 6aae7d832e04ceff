<script lang="ts">
  import type { Alternative, Forecast, Outlook, WhatIf } from '../../shared/contract/planner';
  import { outlookFigures } from '../../shared/outlook';
  import Check from '../ui/Check.svelte';
  import LineSample from './LineSample.svelte';
  import { plan } from './plan.svelte';

  const { forecast, whatIfs }: { forecast: Forecast; whatIfs: Alternative[] } = $props();
  const columns = $derived(outlookFigures(forecast));

  function tick(change: WhatIf, on: boolean): void {
    plan.ticked = [...plan.ticked.filter((other) => other !== change), ...(on ? [change] : [])];
  }
</script>

{#snippet cells(outlook: Outlook | null)}
  {#if outlook}
    {#each outlookFigures(outlook) as { text }, index (index)}<td class="number">{text}</td>{/each}
  {:else}
    <td class="faint remark" colspan={columns.length}>Already the case.</td>
  {/if}
{/snippet}

<table aria-label="What if">
  <thead>
    <tr>
      <th scope="col">What if</th>
      {#each columns as { label }, index (index)}<th scope="col" class="number">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr class="stands">
      <th scope="row"><span class="row"><span class="grow">As it stands</span><LineSample line={0} /></span></th>
      {@render cells(forecast)}
    </tr>
    {#each whatIfs as { changes, label, outlook }, index (index)}
      {const only = $derived(changes.length === 1 ? changes[0] : undefined)}
      {const drawn = $derived(changes.every((change) => plan.ticked.includes(change)))}
      <tr>
        <th scope="row">
          <span class="row">
            <span class="grow">
              {#if only}
                <Check {label} checked={drawn} oncommit={(on) => tick(only, on)} />
              {:else}
                <span title={label}>All ticked changes</span>
              {/if}
            </span>
            {#if drawn && outlook}<LineSample line={index + 1} />{/if}
          </span>
        </th>
        {@render cells(outlook)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th.number {
    white-space: normal;
  }

  thead th:first-child {
    width: 190px;
  }

  th .grow {
    display: flex;
  }

  .stands {
    font-weight: 600;
  }
</style>
