<script lang="ts">
  import { untrack } from 'svelte';
  import type { GunFacets } from '../../shared/contract/gun-search';
  import type { GunDetail } from '../../shared/contract/guns';
  import { BEFALLS } from '../../shared/fates';
  import { signed } from '../../shared/format';
  import { STAGE, STATUS, TRAIT } from '../../shared/labels';
  import { LEADING_FIGURES } from '../../shared/totals';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import QuickFire from '../fights/shots/QuickFire.svelte';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import ShowToPlayers from '../players/ShowToPlayers.svelte';
  import CardActions from '../print/CardActions.svelte';
  import GunSupply from '../stores/GunSupply.svelte';
  import { offer } from '../ui/actions.svelte';
  import { act, call } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go } from '../ui/navigation.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import StageMark from '../ui/StageMark.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import CareActions from '../workshop/CareActions.svelte';
  import Condition from './Condition.svelte';
  import Fates from './Fates.svelte';
  import Figures from './Figures.svelte';
  import History from './History.svelte';
  import Knowledge from './Knowledge.svelte';
  import Notes from './Notes.svelte';
  import { PLAYERS_VIEW_KEY } from './stages';
  import Traits from './Traits.svelte';
  import { PAGE_TABS, view } from './view.svelte';
  import Whereabouts from './Whereabouts.svelte';

  const { detail, facets }: { detail: GunDetail; facets: GunFacets } = $props();
  // Fixed for the page's life, so that a field saved as the page goes cannot reach the next gun.
  const id = untrack(() => detail.gun.id);
  const ids = [id];
  const { gun, battery } = $derived(detail);
  const usable = $derived(gun.status === 'held' && !gun.wrecked);
  const caption = $derived(
    [
      gun.stage !== 'unknown' && detail.forPlayers.name !== gun.name && `To the players: ${detail.forPlayers.name}`,
      gun.motto && `“${gun.motto}”`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
  let showing = $state(false);

  offer(() => [{ label: 'Show this gun as the players see it', keys: PLAYERS_VIEW_KEY, run: () => (showing = true) }]);
</script>

<article class="stack" aria-label={gun.name}>
  <header>
    <div class="row">
      <div class="grow">
        <SavedField label="Name" bare heading value={gun.name} save={(name) => call('guns.edit', { ids, name })} />
      </div>
      <button
        class="quiet small brass"
        title="What the players know"
        aria-label="Stage: {STAGE[gun.stage]}"
        onclick={() => (view.pageTab = 'players')}
      >
        <StageMark stage={gun.stage} />{STAGE[gun.stage]}
      </button>
      <button class="small" onclick={() => (showing = true)}>Players’ view<Keys keys={PLAYERS_VIEW_KEY} /></button>
      <ShowToPlayers {id} unknown={gun.stage === 'unknown'} />
    </div>
    <div class="row wrap kind">
      <button class="link" onclick={() => go('patterns', { patternId: gun.patternId })}>{detail.patternName}</button>
      {#if detail.nature}<span>{detail.nature}</span>{/if}
      {#if detail.build.length}<span class="faint">{detail.build.join(' · ')}</span>{/if}
      {#if gun.enchantment}<span class="badge brass" title={gun.enchantmentFound ? 'Found' : 'Hidden from the players'}>
          {#if !gun.enchantmentFound}<Icon name="secret" size={12} />{/if}
          {signed(gun.enchantment)} enchantment
        </span>{/if}
      {#if gun.status !== 'held'}<span class="badge brass">{STATUS[gun.status]}</span>{/if}
      {#each gun.traits as { kind, found } (kind)}
        <span class="badge" title="{found ? 'Found' : 'Hidden from the players'}: {detail.traitEffects[kind]}">
          {#if !found}<Icon name="secret" size={12} />{/if}
          {TRAIT[kind]}
        </span>
      {/each}
      {#if detail.alloy}
        <span class="badge" title={detail.alloy.effect}>
          {#if !gun.alloy?.found}<Icon name="secret" size={12} />{/if}
          {detail.alloy.label}
        </span>
      {/if}
      {#if gun.secretNotes}<span class="badge"><Icon name="secret" size={12} /> Secret notes</span>{/if}
      {#if battery}
        <span class="faint">
          in <button class="link" onclick={() => go('fights', { batteryId: battery.id })}>{battery.name}</button>
        </span>
      {/if}
    </div>
  </header>

  <StatGrid leading stats={detail.stats.filter(({ key }) => LEADING_FIGURES.includes(key))} />

  <div class="portrait">
    <figure class="plate">
      <div class="drawing"><GunDrawing look={detail.look} scaleBar label="Drawing of {gun.name}" /></div>
      {#if caption}<figcaption class="serif faint ellipsis">{caption}</figcaption>{/if}
    </figure>
    <Condition {detail} />
  </div>

  <div class="row wrap">
    {#if BEFALLS.recover.includes(gun.status)}
      <button class="primary" onclick={() => act('guns.recover', { ids })}>Recover</button>
    {/if}
    <!-- It stays mounted, since its dialog must outlive the shot that wrecks the gun. -->
    <QuickFire gunId={id} disabled={!usable} />
    {#if usable}<CareActions gunIds={ids} engine={isEngineForm(detail.look.form)} />{/if}
    <CardActions gunIds={ids} unknown={gun.stage === 'unknown'} />
    <span class="grow"></span>
    <Fates {ids} name={gun.name} statuses={{ [gun.status]: 1 }} valueCp={detail.worth.cp} {facets} />
  </div>

  <Whereabouts
    {ids}
    gone={!BEFALLS.transfer.includes(gun.status)}
    holder={detail.holder?.name ?? ''}
    place={gun.place}
    tags={gun.tags}
    {facets}
  />

  <div class="parts"><Segmented label="Part of the page" tabs options={PAGE_TABS} bind:value={view.pageTab} /></div>
  {#if view.pageTab === 'figures'}
    <Figures {id} {detail} />
    <Traits {id} {detail} />
  {:else if view.pageTab === 'players'}
    <Knowledge {ids} {detail} />
  {:else if view.pageTab === 'history'}
    <History gunId={id} />
  {:else if view.pageTab === 'notes'}
    <Notes {ids} {gun} />
  {:else if view.pageTab === 'supply'}
    <GunSupply gunId={id} />
  {:else}
    {#await import('../planner/GunOdds.svelte') then { default: GunOdds }}<GunOdds gunId={id} />{/await}
  {/if}
</article>

{#if showing}
  {#await import('./PlayersView.svelte') then { default: PlayersView }}
    <PlayersView {id} onclose={() => (showing = false)} />
  {/await}
{/if}

<style>
  article {
    gap: 12px;
    padding: 8px 14px 24px 22px;
  }

  .kind {
    gap: 2px 10px;
    min-height: 20px;
  }

  .portrait {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 204px;
    gap: 20px;
  }

  figure {
    display: flex;
    flex-direction: column;
    min-height: clamp(170px, 100vh - 574px, 380px);
  }

  .drawing {
    position: relative;
    flex: 1;
  }

  .drawing > :global(*) {
    position: absolute;
  }

  figcaption {
    font-size: 15px;
    font-style: italic;
    text-align: center;
  }

  .parts {
    margin-top: -4px;
    box-shadow: inset 0 -1px var(--line);
  }
</style>
