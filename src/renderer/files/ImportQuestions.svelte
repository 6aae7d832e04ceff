<script lang="ts">
  import { count, number } from '../../shared/format';
  import { ENCODING_NAMES, ENCODINGS, IF_THERE } from '../../shared/sheets';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { patternOptions, type ImportPart } from './import-options';

  const { preview, choose }: ImportPart = $props();
  const { encoding, names, there, differing, onOrder, needs } = $derived(preview);
  const encodings = ENCODING_NAMES.map((value) => ({ value, label: `${ENCODINGS[value]} (${value})` }));
  const nearest = $derived(
    names.flatMap(({ key, patternId, nearestIds: [id] }) => (patternId || !id ? [] : [[key, id] as const])),
  );
  const difference = $derived.by(() => {
    if (differing === 0) return 'just as in the sheet';
    if (differing < there) return `and the sheet differs on ${number(differing)}`;
    return 'and the sheet differs';
  });
</script>

{#if needs}
  <p class="callout">Choose, on the left, the column that gives each row’s {needs}.</p>
{/if}

{#if encoding}
  <div class="callout row">
    <div class="grow">
      The file does not say which alphabet it is in. Are these spelled right?
      <ul class="spellings prose" aria-label="Words that depend on the encoding">
        {#each encoding.spellings as word (word)}<li>{word}</li>{/each}
      </ul>
    </div>
    <SelectField
      label="Encoding"
      value={encoding.name}
      options={encodings}
      oncommit={(to) => choose({ encoding: to })}
    />
  </div>
{/if}

{#if names.length > 0}
  <section class="callout stack" aria-label="Names to settle">
    <div class="row">
      <span class="grow">Which pattern do you mean by {names.length > 1 ? 'each of these' : 'this'}?</span>
      {#if nearest.length > 0}
        <button type="button" class="small" onclick={() => choose({ patterns: Object.fromEntries(nearest) })}>
          Take the nearest
        </button>
      {/if}
    </div>
    <div class="names">
      {#each names as { key, name, rows, patternId, nearestIds } (key)}
        <div class="name">
          <span class="ellipsis" title={name}>
            <span class="serif">{name}</span>
            {#if rows > 1}<span class="small faint">{count(rows, 'row')}</span>{/if}
          </span>
          <SelectField
            bare
            label="Pattern for “{name}”"
            value={patternId}
            options={[
              { value: null, label: nearestIds.length > 0 ? 'Choose…' : 'Leave out' },
              ...patternOptions(preview, nearestIds),
            ]}
            oncommit={(id) => choose({ patterns: { [key]: id } })}
          />
        </div>
      {/each}
    </div>
  </section>
{/if}

{#if there > 0}
  <div class="callout row">
    <span class="grow">
      {count(there, preview.kind === 'guns' ? 'gun is' : 'pattern is', `${preview.kind} are`)} here already, {difference}.
    </span>
    <Segmented
      bare
      label="What is here already"
      value={preview.ifThere}
      options={IF_THERE}
      oncommit={(ifThere) => choose({ ifThere })}
    />
  </div>
{/if}

{#if onOrder > 0}
  <p class="callout">{count(onOrder, 'gun')} on order will come in as held, since a sheet has no gunsmith.</p>
{/if}

<style>
  .callout {
    --gap: 8px;
    padding-block: 8px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    margin: 2px 0 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 22px;
  }

  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 172px;
    align-items: center;
    gap: 8px;
  }

  .serif {
    font-size: 15.5px;
  }
</style>
