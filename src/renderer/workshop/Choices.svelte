<script lang="ts">
  import type { BuildPreview } from '../../shared/contract/building';
  import { capital, number } from '../../shared/format';
  import { CHOICE, optionLabel } from '../../shared/labels';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import PatternField from '../ui/PatternField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { BuildForm } from './build-form.svelte';
  import PatternBook from './PatternBook.svelte';

  interface Props {
    form: BuildForm;
    built: BuildPreview | undefined;
    errorFor: (field: string) => string | undefined;
  }

  const { form, built, errorFor }: Props = $props();
  const order = $derived(form.order);
  let browsing = $state(false);

  const firstWord = (label: string): string => label.split(/[ -]/)[0] ?? '';
</script>

<div class="row pattern">
  <div class="grow"><PatternField bind:value={order.patternId} /></div>
  <IconButton icon="rules" label="Browse the patterns" onclick={() => (browsing = true)} />
</div>

{#if built}
  {const engine = $derived(isEngineForm(built.look.form))}
  {#if built.notOffered}
    <p class="callout small">Not in the shop. {built.notOffered} You may overrule that.</p>
  {/if}
  {#if built.inert}<p class="callout small">{built.inert} You may overrule that when it fires.</p>{/if}
  <div class="fields" style:--field="90px">
    <NumberField label="How many" bind:value={order.count} error={errorFor('count')} />
    {#if !engine}
      <NumberField
        label="Price ×"
        optional
        placeholder={number(built.market)}
        bind:value={order.market}
        error={errorFor('market')}
      />
    {/if}
  </div>
  {#each built.offered as { name, options } (name)}
    {const chosen = $derived(built.fitted.choices[name] as string)}
    {const effects = $derived(options.find(({ value }) => value === chosen)?.effects)}
    <div>
      <Segmented
        label={CHOICE[name]}
        value={chosen}
        options={options.map(({ value }) => ({ value, label: firstWord(optionLabel(name, value)) }))}
        oncommit={(value) => Object.assign(order.choices, { [name]: value })}
      />
      <p class="small brass effects">{capital(effects ?? '')}</p>
    </div>
  {:else}
    <p class="faint">{engine ? 'An engine' : 'A charge'} is made one way only, so there is nothing to choose.</p>
  {/each}
{/if}

{#if browsing}
  <PatternBook
    onclose={() => (browsing = false)}
    onpick={(id) => {
      order.patternId = id;
      browsing = false;
    }}
  />
{/if}

<style>
  .pattern {
    --gap: 4px;
    align-items: end;
  }

  .pattern > :global(button.quiet) {
    height: 28px;
  }

  /* It keeps its line when empty, so that the next choice does not move under the pointer. */
  .effects {
    min-height: 1lh;
    margin: 2px 0 -3px;
    line-height: 1.2;
  }
</style>
