<script lang="ts">
  import type { InputOf } from '../../shared/contract';
  import type { GunDetail } from '../../shared/contract/guns';
  import { signed } from '../../shared/format';
  import { TRAIT } from '../../shared/labels';
  import { TRAITS } from '../../shared/terms';
  import { isEngineForm } from '../../shared/weapon-kinds';
  import Check from '../ui/Check.svelte';
  import { act } from '../ui/client.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import Source from '../ui/Source.svelte';
  import Upkeep from './Upkeep.svelte';

  type TraitChange = InputOf<'guns.setTrait'>;

  const { id, detail }: { id: string; detail: GunDetail } = $props();
  const { gun, alloy, traitEffects } = $derived(detail);

  const set = (kind: TraitChange['kind'], state: TraitChange['state']): unknown =>
    act('guns.setTrait', { id, kind, state });
  const rows = $derived([
    ...gun.traits.map(({ kind, found }) => ({ kind, found, label: TRAIT[kind], effect: traitEffects[kind] })),
    ...(alloy && gun.alloy ? [{ ...alloy, kind: 'alloy' as const, found: gun.alloy.found }] : []),
  ]);
  const others = $derived(
    TRAITS.filter((kind) => !rows.some((row) => row.kind === kind)).map((kind) => ({
      label: `${TRAIT[kind]} (${traitEffects[kind]})`,
      run: () => set(kind, 'hidden'),
    })),
  );
</script>

{#snippet finding(kind: TraitChange['kind'], found: boolean, label: string, effect: string | undefined)}
  <span class="grow">
    {label} <span class="small faint">{effect}</span>
    {#if !found}<span class="badge"><Icon name="secret" size={12} /> hidden</span>{/if}
  </span>
  <Check label="Found" checked={found} oncommit={(now) => set(kind, now ? 'found' : 'hidden')} />
{/snippet}

<div class="two">
  {#if !isEngineForm(detail.look.form)}
    <section class="stack">
      <h2 class="ruled">Flaws and virtues <Source of={detail.sources.traits} /></h2>
      {#each rows as { kind, found, label, effect } (kind)}
        <div class="row" role="group" aria-label={label}>
          {@render finding(kind, found, label, effect)}
          <IconButton
            icon="close"
            label="Remove {label}"
            disabled={kind === 'alloy'}
            onclick={() => set(kind, 'none')}
          />
        </div>
      {:else}
        <p class="faint">None. One that you add stays hidden from the players until it is found.</p>
      {/each}
      {#if others.length}<div class="small"><Menu label="Add a flaw or virtue" items={others} /></div>{/if}
    </section>
  {/if}
  <section class="stack">
    <h2 class="ruled">Magic and storage</h2>
    <div class="fields"><Upkeep ids={[id]} enchantment={gun.enchantment} keeping={gun.keeping} /></div>
    {#if gun.enchantment}
      {const label = $derived(`${signed(gun.enchantment)} enchantment`)}
      <div class="row" role="group" aria-label={label}>
        {@render finding('enchantment', gun.enchantmentFound, label, '')}
      </div>
    {/if}
  </section>
</div>

<style>
  .two {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 28px;
  }

  section {
    gap: 6px;
  }

  h2 {
    font-size: 16.5px;
  }
</style>
