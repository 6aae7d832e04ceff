<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { count, fold } from '../../shared/format';
  import { attackText, CLASS } from '../../shared/labels';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import PersonPage from './PersonPage.svelte';
  import { LIST_WIDTH } from './view.svelte';

  const { initial, onshowheld }: { initial?: string; onshowheld: (personId: string) => void } = $props();
  const people = query('people.list', () => ({}), ['people', 'guns', 'singles']);
  const submission = new Submission();
  let list = $state<VListHandle>();
  let rows: HTMLElement;
  let chosenId = $state(untrack(() => initial));
  let text = $state('');
  let name = $state('');

  const listed = $derived(people.value?.filter((person) => !text || fold(person.name).includes(fold(text))) ?? []);
  const chosen = $derived(listed.find(({ id }) => id === chosenId) ?? listed[0]);
  const place = $derived(chosen ? listed.indexOf(chosen) : -1);

  // Renaming re-sorts the list, and must not turn the page to someone else, or scroll from under a press.
  $effect(() => {
    chosenId ??= chosen?.id;
    if (place >= 0 && !rows.matches(':active')) list?.scrollToIndex(place, { align: 'nearest' });
  });

  function steer(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    chosenId = (listed[place + by] ?? chosen)?.id;
  }

  /** The list has the keys, since a row that scrolls out of sight leaves the page. */
  const focusList = (): void => rows.querySelector<HTMLElement>('[role=group]')?.focus();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    void submission.run('people.add', { name }, ({ id }) => ([chosenId, name, text] = [id, '', '']));
  }
</script>

<div class="split" style:--list={LIST_WIDTH}>
  <section class="list" aria-label="People list">
    <div class="row search" role="search" onkeydowncapture={steer}>
      <SearchField label="Search people" bind:value={text} />
    </div>
    <div class="grow people" bind:this={rows}>
      {#if listed.length}
        <VList
          bind:this={list}
          data={listed}
          getKey={({ id }) => id}
          itemSize={50}
          onkeydown={steer}
          tabindex={0}
          role="group"
          aria-label="People"
        >
          {#snippet children(person)}
            {const selected = $derived(person === chosen)}
            <button
              class={['person', { selected }]}
              tabindex="-1"
              aria-current={selected}
              onfocus={focusList}
              onclick={() => (chosenId = person.id)}
            >
              <span class="grow">
                <span class="serif name ellipsis">{person.name}</span>
                <span class="small faint">
                  {person.hitDice || person.thac0 !== null
                    ? attackText(person)
                    : `${CLASS[person.characterClass]}, level ${person.level}`}
                </span>
              </span>
              {#if person.guns}<span class="small faint">{count(person.guns, 'gun')}</span>{/if}
            </button>
          {/snippet}
        </VList>
      {/if}
    </div>
    <form class="row" onsubmit={add}>
      <div class="grow">
        <TextField
          label="New person"
          placeholder="New person’s name"
          bare
          bind:value={name}
          error={submission.error?.message}
        />
      </div>
      <button>Add</button>
    </form>
  </section>

  <section class="scroll page" aria-label="Selected">
    {#if chosen}
      {#key chosen.id}<PersonPage person={chosen} {onshowheld} />{/key}
    {:else if people.value?.length}
      <Empty title="No one matches" text="Try fewer letters." />
    {:else if people.value}
      <Empty
        title="No one holds a gun yet"
        text="Type a holder’s name on a gun’s page, or add a person at the foot of this list. Their class and level are then ready for every shot."
      />
    {/if}
  </section>
</div>

<style>
  .list,
  .page {
    display: flex;
    flex-direction: column;
  }

  .search,
  form {
    align-items: start;
    padding: 10px 10px 10px 12px;
  }

  .people {
    border-block: 1px solid var(--edge);
  }

  .people :global(:focus-visible:has(.selected)) {
    outline: 0;
  }

  .people :global(:focus-visible .selected) {
    outline: 2px solid var(--brass);
    outline-offset: -2px;
  }

  .person {
    display: flex;
    width: 100%;
    height: 50px;
    padding: 0 12px 0 14px;
    border: 0;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    background: none;
    text-align: left;
  }

  .people .person:hover:not(.selected) {
    background: var(--hover);
  }

  .person.selected {
    background: var(--brass-wash);
    box-shadow: inset 3px 0 var(--brass-bright);
  }

  .name {
    display: block;
    font-size: 16px;
    line-height: 20px;
  }
</style>
