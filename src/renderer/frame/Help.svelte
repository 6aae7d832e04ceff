<script lang="ts">
  import { version } from '../../../package.json';
  import { offers, onAction } from '../ui/actions.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keysText } from '../ui/keys';

  let showing = $state<'shortcuts' | 'about'>();
  const onclose = (): void => (showing = undefined);
  const withKeys = $derived(offers().filter((offer) => offer.keys));
  const groups = $derived({
    'On this screen': withKeys.filter((offer) => !offer.id),
    Everywhere: withKeys.filter((offer) => offer.id),
  });

  onAction('shortcuts', () => (showing = 'shortcuts'));
  onAction('about', () => (showing = 'about'));
</script>

{#if showing === 'shortcuts'}
  <Dialog title="Keyboard shortcuts" width={640} {onclose}>
    {#each Object.entries(groups).filter(([, list]) => list.length) as [title, list] (title)}
      <h3 class="ruled">{title}</h3>
      <dl>
        {#each list as offer (offer)}
          <div class="row">
            <dt class="grow">{offer.label}</dt>
            <dd><kbd>{keysText(offer.keys ?? '')}</kbd></dd>
          </div>
        {/each}
      </dl>
    {/each}
  </Dialog>
{:else if showing === 'about'}
  <Dialog title="Linstock {version}" {onclose}>
    <p class="prose">
      Black powder for AD&amp;D campaigns. It works offline, and your campaigns stay on this computer.
    </p>
    <p>
      The guns and their figures come from Ed Greenwood’s articles in Dragon #60 and #70, the Dungeon Masters Guide, the
      Players Handbook, Boot Hill, and a 2024 post on fluiddruid.blog.
    </p>
    <p class="faint">
      Linstock is unofficial, and is not endorsed by their authors or publishers. Its code is under the MIT licence.
    </p>
  </Dialog>
{/if}

<style>
  dl {
    columns: 2;
    column-gap: 32px;
  }

  .row {
    padding: 2px 0;
    break-inside: avoid;
  }
</style>
