<script lang="ts">
  import { untrack } from 'svelte';
  import { count, number } from '../../shared/format';
  import { readNumber } from '../../shared/read-number';
  import { keysOf, runAction } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { call, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Screen from '../ui/Screen.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import EntryForm from './EntryForm.svelte';
  import LogLines from './LogLines.svelte';

  const { to }: { to: Destination } = $props();
  /** A search may go through the whole log's index, so it waits for a pause in the typing. */
  const PAUSE_MS = 250;

  const typed = $state({
    text: untrack(() => to.text ?? ''),
    untilDay: undefined as number | undefined,
    notable: false,
  });
  let filter = $state.raw({ ...typed });
  /** Where each page that has been turned to begins. */
  let turned = $state.raw<string[]>([]);
  let scroller = $state<HTMLElement>();

  const campaign = query('campaign.current');
  const page = query('log.page', () => ({ ...filter, before: turned.at(-1) }), ['log', 'singles', 'guns', 'people']);
  // Set when a search is sent, and cleared by its answer.
  let searching = $state(false);
  $effect(() => {
    void [page.value, page.error];
    searching = false;
  });
  const filtered = $derived(filter.text !== '' || filter.untilDay !== undefined || filter.notable);

  function turn(starts: string[]): void {
    turned = starts;
    scroller?.scrollTo(0, 0);
  }

  $effect(() => {
    const next = { ...typed };
    if (JSON.stringify(next) === JSON.stringify(filter)) return;
    const timer = setTimeout(() => {
      [filter, searching] = [next, true];
      turn([]);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Screen title="Log">
  {#snippet actions()}
    <button onclick={() => runAction('time.pass')}>Let time pass… <Keys keys={keysOf('time.pass')} /></button>
  {/snippet}
  <div class="split">
    <section class="stack padded scroll side" aria-label="Day and search">
      {#if campaign.value}
        <div class="today">
          <SavedField
            label="Today is day"
            hint="Set it to suit your calendar. No time passes, and past entries keep their days."
            value={number(campaign.value.day)}
            save={(text) => call('log.setDay', { day: readNumber(text) })}
          />
        </div>
      {/if}
      <h2 class="ruled minor">Find</h2>
      <div class="row"><SearchField label="Search the log" bind:value={typed.text} /></div>
      <NumberField label="Up to day" optional bind:value={typed.untilDay} error={page.errorFor('untilDay')} />
      <Check label="Notable entries only" bind:checked={typed.notable} />
      <p class="small faint" role="status">{searching ? 'Searching…' : ''}</p>
    </section>

    <section class="book" aria-label="Entries">
      <div class="stack scroll grow entries" bind:this={scroller}>
        <EntryForm ondone={() => turn([])} />
        {#if page.value?.lines.length}
          <LogLines lines={page.value.lines} />
        {:else if page.value && (filtered || turned.length)}
          <Empty title="No entry matches" text="Try fewer words, or a later day." />
        {:else if page.value}
          <Empty
            title="Nothing has happened yet"
            text="Every shot, sale and repair is written here. Add your own notes above."
          />
        {/if}
      </div>
      {#if page.value && (turned.length || page.value.older)}
        {const { older, lines } = $derived(page.value)}
        <div class="row pages">
          <button class="small" disabled={!turned.length} onclick={() => turn([])}>Latest</button>
          <button class="small" disabled={!turned.length} onclick={() => turn(turned.slice(0, -1))}>
            <Icon name="left" size={12} />Newer
          </button>
          <span class="grow small faint" role="status">
            Page {number(turned.length + 1)}, {count(lines.length, 'entry', 'entries')}
          </span>
          <button
            class="small"
            disabled={!older}
            onclick={() => older && older !== turned.at(-1) && turn([...turned, older])}
          >
            Older<Icon name="right" size={12} />
          </button>
        </div>
      {/if}
    </section>
  </div>
</Screen>

<style>
  .split {
    --list: clamp(210px, 19vw, 240px);
  }

  .side {
    gap: 12px;
  }

  h2 {
    margin-top: 8px;
  }

  .today :global(input) {
    font: 600 27px / 34px var(--serif);
    font-variant-numeric: lining-nums;
  }

  .book {
    display: flex;
    flex-direction: column;
  }

  .entries {
    gap: 12px;
    padding: 16px 24px;
  }

  .pages {
    padding: 6px 24px;
    border-top: 1px solid var(--edge);
    text-align: center;
  }
</style>
