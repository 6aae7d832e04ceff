<script lang="ts">
  import type { HandoutScene } from '../../shared/scene';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import { fitted } from './fit';
  import Paged from './Paged.svelte';

  const { scene, held }: { scene: HandoutScene; held: boolean } = $props();
  const { title, subtitle, look, blocks } = $derived(scene);
  const figures = $derived(blocks.flatMap((block) => (block.type === 'figures' ? block.figures : [])));
  const texts = $derived(blocks.filter((block) => block.type === 'text'));
</script>

<article>
  <header {@attach fitted}>
    <h1>{title}</h1>
    {#if subtitle}<p class="faint">{subtitle}</p>{/if}
  </header>
  <figure>
    {#if 'of' in look}<PlatformDrawing {look} label={title} />{:else}<GunDrawing {look} label={title} />{/if}
  </figure>
  {#if blocks.length > 0}
    <div class="known" {@attach fitted}>
      {#if figures.length > 0}
        <dl>
          {#each figures as { label, text, aside }, index (index)}
            <div>
              <dt>{label}</dt>
              <dd>{text}</dd>
              {#if aside}<dd class="aside">{aside}</dd>{/if}
            </div>
          {/each}
        </dl>
      {/if}
      <div class="texts">
        {#each texts as { lead, text, voice }, index (index)}
          <p class={voice}>
            {#if lead}<b>{lead}</b>{/if}
            <Paged {text} {held} />
          </p>
        {/each}
      </div>
    </div>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 14px;
    height: 100%;
    padding-bottom: 6px;
    text-align: center;
  }

  header {
    flex: none;
    max-height: 120px;
    padding-bottom: 8px;
    overflow: hidden;
  }

  h1 {
    font-size: calc(60px * var(--fit, 1));
  }

  header p {
    font-size: 30px;
    font-style: italic;
  }

  figure {
    flex: 1 1 0;
    min-height: 0;
    padding-inline: 30px;
  }

  .known {
    flex: none;
    max-height: 36%;
    padding-block: 10px 0.2em;
    overflow: hidden;
    border-top: 4px double var(--edge);
    font-size: calc(32px * var(--fit, 1));
  }

  dl,
  .texts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15em 1.3em;
    overflow-wrap: anywhere;
  }

  dl {
    margin-bottom: 0.25em;
  }

  dt {
    color: var(--faint);
    font: 600 0.62em var(--sans);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  dd {
    font-size: 1.15em;
    font-weight: 600;
  }

  .aside {
    color: var(--faint);
    font: 0.66em var(--sans);
  }

  .texts p {
    font-size: 0.85em;
  }

  .texts :is(.prose, .quote) {
    width: 100%;
    font: inherit;
    text-wrap: balance;
  }

  .texts .quote {
    font-style: italic;
  }
</style>
