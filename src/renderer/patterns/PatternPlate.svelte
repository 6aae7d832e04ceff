<script lang="ts">
  import type { PatternListing } from '../../shared/contract/patterns';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { act } from '../ui/client.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import StatGrid from '../ui/StatGrid.svelte';

  interface Props {
    pattern: PatternListing;
    oncopy: () => void;
    onedit: () => void;
    onclose: () => void;
  }

  const { pattern, oncopy, onedit, onclose }: Props = $props();
  const { id, name, own, changed, retired } = $derived(pattern);

  const remove = (): Promise<void> => act('patterns.remove', { id });

  const more = $derived([
    { label: own ? 'Edit' : 'Change its figures', run: onedit },
    { label: 'Copy as your own pattern', run: oncopy },
    ...(changed ? [{ label: 'Reset to the book', run: () => act('patterns.reset', { id }) }] : []),
    retired
      ? { label: 'Reinstate', run: () => act('patterns.reinstate', { id }) }
      : { label: own ? 'Delete' : 'Retire', run: remove },
  ]);
</script>

<section aria-label={name}>
  <figure><GunDrawing look={pattern.look} scaleBar height={220} label={name} /></figure>
  <div class="stack">
    <div class="row">
      <h2 class="ellipsis">{name}</h2>
      <span class="faint ellipsis">{pattern.nature}</span>
      {#if own || changed}<span class="badge brass">{own ? 'Your own' : 'Changed here'}</span>{/if}
      <span class="grow"></span>
      <button onclick={() => act('guns.add', { patternId: id }, ({ ids }) => go('armory', { gunIds: ids }))}>
        Add to armory
      </button>
      <button onclick={() => go('workshop', { patternId: id })}>Build</button>
      <Menu label="More" items={more} />
      <IconButton icon="close" label="Close" onclick={onclose} />
    </div>
    {#if pattern.note || pattern.hidden}
      <p class="faint">
        {pattern.note}
        {#if pattern.hidden}<b>Not for sale. {pattern.hidden}</b>{/if}
      </p>
    {/if}
    <StatGrid stats={pattern.stats} />
  </div>
</section>

<style>
  section {
    --stat: 128px;
    display: grid;
    flex: none;
    grid-template-columns: 32% minmax(0, 1fr);
    gap: 24px;
    max-height: 50%;
    min-height: 246px;
    padding: 12px 14px 12px 20px;
    overflow: auto;
    border-top: 3px double var(--edge);
    background: var(--plate);
  }

  h2 {
    line-height: 1.35;
  }

  p {
    margin-top: -6px;
    overflow-wrap: anywhere;
  }
</style>
