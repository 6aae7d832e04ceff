<script lang="ts">
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { runAction } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import { go } from '../ui/navigation.svelte';
  import { addGuns, view } from './view.svelte';

  const FAVOURITES = ['saker', 'arquebus', 'dragon', 'bombard', 'ribald', 'handgun'];
  const patterns = query('patterns.list', () => ({}), ['patterns', 'singles']);
  const offered = $derived(
    FAVOURITES.flatMap((id) => patterns.value?.find((one) => one.id === id && !one.hidden) ?? []).slice(0, 3),
  );
</script>

<div class="first scroll">
  <Empty title="The racks are empty" text="Take one of these to begin, or choose from every pattern.">
    <div class="favourites">
      {#each offered as { id, name, look } (id)}
        <button
          class="favourite"
          aria-label="Add: {name}"
          onclick={() => act('guns.add', { patternId: id }, () => view.showAll())}
        >
          <span class="drawing"><GunDrawing {look} /></span>
          <span class="serif">{name}</span>
        </button>
      {/each}
    </div>
    <button class="primary" onclick={() => addGuns()}>Choose a pattern…</button>
    <button onclick={() => go('workshop', { tab: 'build' })}>Build your own</button>
    <button onclick={() => runAction('file.import')}>Import a spreadsheet…</button>
  </Empty>
</div>

<style>
  .first {
    display: flex;
    flex: 1;
  }

  .first > :global(div.empty) {
    width: 100%;
    max-width: 900px;
  }

  .favourites {
    display: flex;
    justify-content: center;
    gap: 16px;
    width: 100%;
    margin: 10px 0 16px;
  }

  .favourite {
    width: 260px;
    min-width: 0;
    flex-direction: column;
    padding: 20px 20px 14px;
    border-radius: 0;
    box-shadow:
      inset 0 0 0 4px var(--plate),
      inset 0 0 0 5px var(--line);
    font-size: 18px;
  }

  .drawing {
    width: 100%;
    height: 130px;
  }
</style>
