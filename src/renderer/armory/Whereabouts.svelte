<script lang="ts">
  import type { GunFacets } from '../../shared/contract/gun-search';
  import { call, act } from '../ui/client.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Chip from './Chip.svelte';

  interface Props {
    ids: string[];
    /** Sold or lost, so that the holder and the place are only where it last was. */
    gone: boolean;
    /** Null where the guns differ. */
    holder: string | null;
    place: string | null;
    tags: string[];
    facets: GunFacets;
  }

  const { ids, gone, holder, place, tags, facets }: Props = $props();
  const MOST_TAGS_SHOWN = 50;

  const addTags = (text: string): ReturnType<typeof call> =>
    call('guns.tag', { ids, add: text.split(',').filter((word) => word.trim()) });
</script>

<div class="fields">
  {#if gone}
    <p class="faint last">
      {#if holder}Last held by {holder}.{/if}
      {#if place}Last kept at {place}.{/if}
    </p>
  {:else}
    <SavedField
      label="Holder"
      value={holder ?? ''}
      placeholder={holder === null ? 'Various' : 'No one'}
      suggestions={facets.holders.map(({ name }) => name)}
      save={(holder) => call('guns.transfer', { ids, holder })}
    />
    <SavedField
      label="Place"
      value={place ?? ''}
      placeholder={place === null ? 'Various' : ''}
      suggestions={facets.places}
      save={(place) => call('guns.transfer', { ids, place })}
    />
  {/if}
  <div class="row wrap tags">
    {#if tags.length}<span class="caption" aria-hidden="true">Tags</span>{/if}
    {#each tags.slice(0, MOST_TAGS_SHOWN) as tag (tag)}
      <Chip text={tag} onremove={() => act('guns.tag', { ids, remove: [tag] })} />
    {/each}
    <div class="new">
      <SavedField
        label="Tags"
        bare={tags.length > 0}
        value=""
        placeholder="Add a tag"
        suggestions={facets.tags}
        clears
        save={addTags}
      />
    </div>
  </div>
</div>

<style>
  .fields {
    grid-template-columns: 1fr 1fr 1.5fr;
  }

  .last {
    grid-column: span 2;
    align-self: center;
  }

  .tags {
    gap: 2px 4px;
  }

  .caption {
    width: 100%;
  }

  .new {
    flex: 1 1 90px;
  }
</style>
