<script lang="ts">
  import type { OpenCampaign } from '../../shared/contract/campaigns';
  import { number, wholeGold } from '../../shared/format';
  import LiveCopy from '../players/LiveCopy.svelte';
  import { keysOf, runAction } from '../ui/actions.svelte';
  import Icon from '../ui/Icon.svelte';
  import { keysText } from '../ui/keys';
  import Keys from '../ui/Keys.svelte';
  import { go, place } from '../ui/navigation.svelte';
  import { SCREEN_IDS, SCREENS } from './screens';

  const { campaign }: { campaign: OpenCampaign } = $props();
  const ROOM_BESIDE_KEYS = 9;
</script>

<nav aria-label="Screens">
  <button class="quiet campaign" title="Switch campaign" onclick={() => runAction('campaign.switch')}>
    <span class="caption brass">Linstock</span>
    <span class="serif name">{campaign.name}</span>
  </button>
  <button class="quiet small day" title="Let time pass" onclick={() => runAction('time.pass')}>
    <span>Day {number(campaign.day)}</span>
    {#if campaign.treasuryCp !== null}
      <span class={campaign.treasuryCp < 0 ? 'danger' : 'faint'}>{wholeGold(campaign.treasuryCp)}</span>
    {/if}
  </button>

  <ul>
    {#each SCREEN_IDS as id (id)}
      {const keys = $derived(keysOf(`go.${id}`))}
      <li class={{ apart: id === 'patterns' }}>
        <button
          class="quiet"
          aria-current={place().screen === id ? 'page' : undefined}
          title={keys && keysText(keys)}
          onclick={() => go(id)}
        >
          <Icon name={id} size={18} />
          <span class="grow ellipsis">{SCREENS[id].title}</span>
          {#if SCREENS[id].title.length <= ROOM_BESIDE_KEYS}<span class="keys"><Keys {keys} /></span>{/if}
        </button>
      </li>
    {/each}
  </ul>

  <LiveCopy />
  <button class="quiet small faint" onclick={() => runAction('palette')}>
    <Icon name="search" size={14} /><span class="grow">Find</span><Keys keys={keysOf('palette')} />
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 8px 6px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--sunk);
  }

  button {
    justify-content: start;
    text-align: left;
  }

  .campaign {
    flex-direction: column;
    align-items: start;
    gap: 1px;
    padding-block: 6px;
    white-space: normal;
  }

  .caption {
    letter-spacing: 0.2em;
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: 18px;
    font-weight: 600;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .day {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }

  ul {
    flex: 1;
    margin: 6px 0;
    padding: 8px 0 0;
    border-top: 3px double var(--edge);
    list-style: none;
  }

  /* What follows is for looking up and setting. */
  .apart {
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  li button {
    gap: 9px;
    width: 100%;
    min-height: 32px;
    font: 16.5px var(--serif);
  }

  li button :global(svg) {
    color: var(--faint);
  }

  li button[aria-current] {
    background: var(--plate);
    box-shadow: inset 3px 0 var(--brass-bright);
    font-weight: 600;
  }

  li button[aria-current] :global(svg) {
    color: var(--brass);
  }

  .keys {
    margin-inline: -6px;
    display: none;
    color: var(--faint);
  }

  li button:is(:hover, :focus-visible) .keys {
    display: flex;
  }
</style>
