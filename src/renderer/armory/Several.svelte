<script lang="ts">
  import { untrack } from 'svelte';
  import type { GunFacets } from '../../shared/contract/gun-search';
  import type { GunSelection } from '../../shared/contract/guns';
  import { befallen } from '../../shared/fates';
  import { coin, count, number, weight } from '../../shared/format';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import CardActions from '../print/CardActions.svelte';
  import { call } from '../ui/client.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import CareActions from '../workshop/CareActions.svelte';
  import Fates from './Fates.svelte';
  import StageChoice from './StageChoice.svelte';
  import Upkeep from './Upkeep.svelte';
  import Whereabouts from './Whereabouts.svelte';

  const { selection, facets }: { selection: GunSelection; facets: GunFacets } = $props();
  // Fixed for the pane's life, so that a field saved as it goes cannot reach other guns.
  const ids = untrack(() => selection.ids);
  const name = count(ids.length, 'gun');
  const { first, held, valueCp, weightLb, holder, place, tags, statuses, stage } = $derived(selection);
</script>

<article class="stack" aria-label={name}>
  <header>
    <h2>{name}</h2>
    <p class="faint">
      {held < ids.length ? `The ${number(held)} held are worth` : 'Worth'}
      {coin(valueCp)}, weighing {weight(weightLb)}.
    </p>
  </header>

  <div class="plate rack">
    {#each first as { id, name, look } (id)}
      <figure>
        <div class="drawing"><GunDrawing {look} /></div>
        <figcaption class="serif ellipsis">{name}</figcaption>
      </figure>
    {/each}
    {#if ids.length > first.length}<p class="serif faint more">and {number(ids.length - first.length)} more</p>{/if}
  </div>

  <div class="row wrap">
    {#if held}<CareActions gunIds={ids} />{/if}
    <CardActions gunIds={ids} unknown={stage === 'unknown'} />
    <span class="grow"></span>
    <Fates {ids} {name} {statuses} {valueCp} {facets} />
  </div>

  <h3 class="ruled">Change them all</h3>
  <StageChoice {ids} now={stage} />
  <Whereabouts {ids} gone={!befallen('transfer', statuses)} {holder} {place} {tags} {facets} />
  <div class="fields">
    <SavedField
      label="Name"
      value=""
      placeholder="Rename and number them"
      clears
      save={(name) => call('guns.edit', { ids, name })}
    />
    <Upkeep {ids} enchantment={selection.enchantment} keeping={selection.keeping} />
  </div>
</article>

<style>
  article {
    gap: 12px;
    padding: 10px 14px 24px 22px;
  }

  h2 {
    font-size: 27px;
    line-height: 34px;
  }

  .fields {
    grid-template-columns: 1fr 1fr 1.5fr;
  }

  .rack {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 8px 24px;
    min-height: 224px;
    text-align: center;
  }

  figure {
    width: calc(25% - 18px);
  }

  .drawing {
    height: 76px;
  }

  .more {
    width: 100%;
    font-style: italic;
  }
</style>
