<script lang="ts" module>
  import { kept } from '../ui/kept.svelte';

  const left = kept(() => ({ chapter: 'Your campaign' }));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { RuleListing, RulesPreview, RuleSection } from '../../shared/contract/rules';
  import { fold, wordsSought } from '../../shared/format';
  import { KIND, PRESET } from '../../shared/labels';
  import { offer, type Offer } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { Destination } from '../ui/navigation.svelte';
  import Screen from '../ui/Screen.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Source from '../ui/Source.svelte';
  import { toastSaved } from '../ui/toasts.svelte';
  import Section from './Section.svelte';
  import ImportRules from './ImportRules.svelte';

  const { to }: { to: Destination } = $props();
  const CHANGED = 'Changed here';
  const book = query('rules.list', () => ({}), ['singles', 'patterns']);
  const sections = $derived(book.value?.sections ?? []);
  left.chapter = untrack(() => to.tab ?? left.chapter);
  const chapter = $derived(left.chapter);
  let search = $state('');

  let importing = $state.raw<RulesPreview>();
  const isChanged = (rule: RuleListing): boolean => rule.changed;
  const changesIn = (part: RuleSection[]): number => part.flatMap(({ rules }) => rules).filter(isChanged).length;
  const chapters = $derived([...Map.groupBy(sections, (section) => section.chapter), [CHANGED, sections] as const]);

  const words = $derived(wordsSought(search));
  function wanted(section: RuleSection, rule: RuleListing): boolean {
    if (words.length === 0) return chapter === CHANGED ? isChanged(rule) : section.chapter === chapter;
    const text = fold([section.title, rule.label, rule.help, rule.source, rule.key].join(' '));
    return words.every((word) => text.includes(word));
  }
  const shown = $derived(
    sections
      .map((section) => ({ ...section, rules: section.rules.filter((rule) => wanted(section, rule)) }))
      .filter(({ rules }) => rules.length > 0),
  );

  const houseRules: Offer[] = [
    { label: 'Export house rules…', run: () => act('rules.export', {}, toastSaved) },
    { label: 'Import house rules…', run: () => act('rules.previewImport', {}, (preview) => (importing = preview)) },
    { label: 'Reset every rule', run: () => act('rules.reset', {}) },
  ];
  offer(() => houseRules);
</script>

<Screen title="Rules">
  {#snippet actions()}
    <Segmented
      label="Preset"
      bare
      options={PRESET}
      value={book.value?.preset ?? null}
      oncommit={(preset) => preset && act('rules.preset', { preset })}
    />
    <Menu label="House rules" items={houseRules} />
  {/snippet}

  <div class="split" style:--list="clamp(214px, 18vw, 230px)">
    <div class="stack scroll contents">
      <div class="row"><SearchField label="Search rules" bind:value={search} /></div>
      <nav aria-label="Chapters">
        {#each chapters as [title, part] (title)}
          {const changes = $derived(changesIn(part))}
          <button
            class={['quiet serif', { selected: title === chapter && words.length === 0 }]}
            aria-current={title === chapter && words.length === 0}
            onclick={() => ([left.chapter, search] = [title, ''])}
          >
            {title}
            {#if changes}<span class="badge brass">{changes}</span>{/if}
          </button>
        {/each}
      </nav>
      <div class="small faint key">
        {#each ['published', 'ruling', 'house'] as const as kind (kind)}
          <p><Source of={{ kind, source: 'example' }} /> {KIND[kind]}</p>
        {/each}
        <p>A change counts from now on. What is in the log stays as it fell.</p>
      </div>
    </div>

    {#key `${chapter} ${search}`}
      <div class="stack scroll padded" style:--gap="22px">
        {#each shown as section (section.title)}
          <Section {section} powderPlaces={book.value?.powderPlaces ?? []} />
        {:else}
          {#if words.length > 0}
            <Empty title="No rule matches" text="Try a shorter word. A gun’s own figures are under Patterns." />
          {:else if book.value}
            <Empty
              title="All by the book"
              text="Change any number or switch in a chapter, and it will be listed here."
            />
          {/if}
        {/each}
      </div>
    {/key}
  </div>
</Screen>

{#if importing}<ImportRules preview={importing} onclose={() => (importing = undefined)} />{/if}

<style>
  .contents {
    padding: 14px 12px;
  }

  nav {
    flex: 1;
  }

  nav button {
    justify-content: space-between;
    width: 100%;
    min-height: 32px;
    font-size: 16px;
  }

  nav button:last-child {
    margin-top: 10px;
    font-style: italic;
  }

  .badge {
    font: 600 12px / 18px var(--sans);
  }

  .key {
    padding: 0 8px;
  }

  .key p:last-child {
    margin-top: 6px;
  }
</style>
