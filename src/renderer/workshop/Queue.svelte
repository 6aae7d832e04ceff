<script lang="ts">
  import type { Bench } from '../../shared/contract/smiths';
  import { coin, number } from '../../shared/format';
  import { JOB } from '../../shared/labels';
  import { runAction } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { go } from '../ui/navigation.svelte';
  import Table from '../ui/Table.svelte';

  /** In an `ordered` queue one job waits for another, so any can be put first. */
  const { title, bench, ordered = false }: { title: string; bench: Bench; ordered?: boolean } = $props();
  const campaign = query('campaign.current');
  const paying = $derived(typeof campaign.value?.treasuryCp === 'number');
</script>

<div class="row">
  <h3 class="ruled grow">{title}</h3>
  {#if bench.count}<button class="small" onclick={() => runAction('time.pass')}>Let time pass…</button>{/if}
</div>
{#if bench.count}
  <Table
    label={title}
    actions
    columns={{ Work: 'text', Gun: 'text', 'Days left': 'number', ...(paying && { 'To pay': 'number' }), Ready: 'text' }}
  >
    {#each bench.jobs as { id, kind, gunId, gunName, daysLeft, cp, doneDay, obstacle }, index (id)}
      <tr>
        <td>{JOB[kind]}</td>
        <td class="breaks">
          <button class="link" onclick={() => go('armory', { gunIds: [gunId] })}>{gunName}</button>
        </td>
        <td class="number">{number(daysLeft)}</td>
        {#if paying}<td class="number">{kind === 'build' ? 'Paid' : coin(cp)}</td>{/if}
        <td>{doneDay === null ? obstacle : `Day\u00a0${number(doneDay)}`}</td>
        <td class="number actions">
          {#if ordered && index}
            <IconButton icon="up" label="Put {gunName} first" onclick={() => act('jobs.hasten', { id })} />
          {/if}
          <IconButton icon="close" label="Cancel the work on {gunName}" onclick={() => act('jobs.cancel', { id })} />
        </td>
      </tr>
    {/each}
  </Table>
  {#if bench.count > bench.jobs.length}<p class="faint">And {number(bench.count - bench.jobs.length)} more.</p>{/if}
{:else}
  <p class="faint">Nothing. A gunsmith can do an armorer’s work meanwhile, and will resent it.</p>
{/if}

<style>
  .actions {
    padding-block: 0;
  }
</style>
