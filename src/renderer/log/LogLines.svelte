<script lang="ts">
  import type { LogLine } from '../../shared/contract/log';
  import { coin, number } from '../../shared/format';
  import { act, query } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { go } from '../ui/navigation.svelte';
  import Workings from '../ui/Workings.svelte';
  import EntryForm from './EntryForm.svelte';

  /** With `gunId` the lines are that gun's history; without, each leads to its guns. */
  const { lines, gunId }: { lines: LogLine[]; gunId?: string } = $props();
  const MOST_WORKINGS = 60;

  let editing = $state<string>();
  let opened = $state<string>();
  const workings = query('log.workings', () => (opened ? { id: opened, gunId } : null), ['log']);
  let allWorkings = $state(false);

  function toggle(id: string): void {
    [opened, allWorkings] = [opened === id ? undefined : id, false];
  }
</script>

<ol class="plain-list" aria-label={gunId ? 'History' : 'Log'}>
  {#each lines as line, index (line.id)}
    {const dated = $derived(line.day !== lines[index - 1]?.day)}
    <li class={{ dated }}>
      <div class={['day', { 'visually-hidden': !dated }]}>
        {#if line.day > 0 || !line.ago}<span class="caption">Day {number(line.day)}</span>{/if}
        {#if line.ago}<span class="small faint">{line.ago}</span>{/if}
      </div>
      {#if editing === line.id}
        <div class="wide"><EntryForm {line} {gunId} ondone={() => (editing = undefined)} /></div>
      {:else}
        <div class="words">
          {#if line.backstory && !gunId}<p class="caption">The past of {line.guns?.name ?? 'a gun now removed'}</p>{/if}
          {#if line.text}<p class={['prose', { notable: line.notable && !line.backstory }]}>{line.text}</p>{/if}
          {#if line.secret}
            <p class="secret faint">
              <span role="img" aria-label="Secret" title="Secret"><Icon name="secret" size={14} /></span>
              {line.secret}
            </p>
          {/if}
        </div>
        <div class="row tools">
          {#if line.cp !== null}<span class="small faint cp">{line.cp > 0 ? '+' : ''}{coin(line.cp)}</span>{/if}
          {#if line.hasWorkings}
            <button class="quiet small faint" aria-expanded={opened === line.id} onclick={() => toggle(line.id)}>
              <Icon name="die" size={14} />Workings
            </button>
          {/if}
          <span class="row rare">
            {#if !gunId && line.guns}
              <IconButton
                icon="armory"
                label="Show {line.guns.name} in the armory"
                onclick={() => go('armory', { gunIds: line.guns?.ids })}
              />
            {/if}
            <IconButton icon="edit" label="Edit entry" onclick={() => (editing = line.id)} />
            <IconButton icon="close" label="Delete entry" onclick={() => act('log.strike', { id: line.id, gunId })} />
          </span>
        </div>
        {#if opened === line.id && workings.value}
          <div class="wide sheet stack">
            <Workings workings={allWorkings ? workings.value : workings.value.slice(0, MOST_WORKINGS)} />
            {#if !allWorkings && workings.value.length > MOST_WORKINGS}
              <button class="small" onclick={() => (allWorkings = true)}>
                Show all {number(workings.value.length)}
              </button>
            {/if}
          </div>
        {/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    container-type: inline-size;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr) auto;
    align-items: start;
    gap: 2px 10px;
    padding: 3px 0;
  }

  li.dated:not(:first-child) {
    margin-top: 5px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .day {
    display: flex;
    flex-direction: column;
    padding-top: 5px;
  }

  .words {
    grid-column: 2;
    overflow-wrap: anywhere;
  }

  .prose,
  .secret {
    padding-top: 1px;
    white-space: pre-line;
  }

  .prose {
    font-size: 16px;
  }

  .notable {
    font-weight: 600;
  }

  .wide {
    grid-column: 2 / -1;
    margin-bottom: 6px;
  }

  .tools,
  .rare {
    gap: 2px;
  }

  .rare {
    justify-content: end;
    min-width: 82px;
  }

  .cp {
    white-space: nowrap;
  }

  li:not(:hover, :focus-within) .rare {
    opacity: 0;
  }

  @container (max-width: 640px) {
    li {
      grid-template-columns: 84px minmax(0, 1fr) auto;
    }

    .tools {
      flex-direction: column;
      align-items: end;
      gap: 0;
    }
  }
</style>
