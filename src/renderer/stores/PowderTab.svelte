<script lang="ts">
  import type { StoresView } from '../../shared/contract/stores';
  import { coin, count, number, signed, weight } from '../../shared/format';
  import { POWDER } from '../../shared/labels';
  import { INGREDIENTS } from '../../shared/model/stores';
  import { POWDERS, type Powder } from '../../shared/terms';
  import AccidentDialog from '../fights/shots/AccidentDialog.svelte';
  import { offer } from '../ui/actions.svelte';
  import Explained from '../ui/Explained.svelte';
  import Keys from '../ui/Keys.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Source from '../ui/Source.svelte';
  import BuyDialog from './BuyDialog.svelte';
  import Count from './Count.svelte';
  import Engraving from './Engraving.svelte';
  import GoodsTable from './GoodsTable.svelte';
  import MixDialog from './MixDialog.svelte';
  import TimeDialog from './TimeDialog.svelte';
  import WetDialog from './WetDialog.svelte';
  import WillowDialog from './WillowDialog.svelte';

  const { view }: { view: StoresView } = $props();
  let showing = $state<'buy' | 'mix' | 'wet' | 'dry' | 'willow' | 'accident'>();
  let grade = $state<Powder>('standard');
  const onclose = (): void => (showing = undefined);
  const { damp, spoilage, stage, charcoal } = $derived(view.rules);
  const { mostLb, scarce } = $derived(view.mixable);

  offer(() => [
    { label: 'Buy powder…', keys: 'B', run: () => (showing = 'buy') },
    { label: 'Mix powder…', keys: 'M', run: () => (showing = 'mix') },
  ]);
</script>

<section class="stack">
  <div class="row">
    <h2 class="ruled grow">Mixed powder</h2>
    {#if POWDERS.some((name) => view.powder[name].damp > 0)}
      <button onclick={() => (showing = 'dry')}>Dry the damp powder…</button>
    {/if}
    <button disabled={POWDERS.every((name) => view.powder[name].dry === 0)} onclick={() => (showing = 'wet')}>
      It got wet…
    </button>
    <button onclick={() => (showing = 'accident')}>Roll for an accident…</button>
    <button onclick={() => (showing = 'buy')}>Buy powder… <Keys keys="B" /></button>
  </div>
  <div class="kegs">
    {#each POWDERS as name (name)}
      {const keg = $derived(view.powder[name])}
      <div class="plate row keg">
        <Engraving of="keg" size={104} full={keg.dry + keg.damp > 0} />
        <div class="grow">
          <h3>{POWDER[name]}</h3>
          <p class="small faint">
            {keg.effect.text}
            {#if keg.effect.from}<Source of={keg.effect.from} />{/if}
          </p>
          <div class="dry serif"><Count item={{ type: 'powder', grade: name, damp: false }} amount={keg.dry} /></div>
          <div class={['damp', { danger: keg.damp > 0 }]}>
            <Count
              item={{ type: 'powder', grade: name, damp: true }}
              amount={keg.damp}
              text={keg.damp > 0 ? `and ${weight(keg.damp)} damp` : 'none damp'}
            />
          </div>
        </div>
      </div>
    {/each}
  </div>
  <div class="row wrap small faint notes">
    <div>
      A pound costs <Explained label="A pound" text={coin(view.poundOfPowder.cp)} terms={view.poundOfPowder.terms} />
    </div>
    <div>Damp powder is {signed(damp.value)} to misfire until it is dried <Source of={damp} /></div>
    <div>
      Travel spoils {number(spoilage.value)}% of mixed powder every {count(stage.value, 'day')}; ingredients keep <Source
        of={spoilage}
      />
    </div>
  </div>
</section>

<section class="stack">
  <div class="row">
    <h2 class="ruled grow">Ingredients</h2>
    <button onclick={() => (showing = 'mix')}>Mix powder… <Keys keys="M" /></button>
  </div>
  <p class="prose">
    {#if mostLb > 0}
      These will make {weight(mostLb)} of powder before the {scarce} runs out.
    {:else}
      No powder can be mixed without {scarce}.
    {/if}
  </p>
  <GoodsTable {view} goods={[...INGREDIENTS, 'willow']}>
    {#snippet about(good)}
      {const ingredient = $derived(INGREDIENTS.find((name) => name === good))}
      {#if ingredient}
        <span class="faint">{count(view.shares[ingredient].value, 'part')} of the powder</span>
        <Source of={view.shares[ingredient]} />
        {#if good === scarce && mostLb > 0}<span class="badge brass">scarce</span>{/if}
      {:else}
        <span class="faint">{weight(charcoal.value)} of charcoal a cord</span>
        <Source of={charcoal} />
        {#if view.goods.willow.amount > 0}
          <button class="small burn" onclick={() => (showing = 'willow')}>Burn to charcoal…</button>
        {/if}
      {/if}
    {/snippet}
  </GoodsTable>
</section>

{#if showing === 'buy'}
  <BuyDialog title="Buy powder" item={{ type: 'powder', grade, damp: false }} {onclose}>
    <Segmented label="Grade" options={POWDER} bind:value={grade} />
  </BuyDialog>
{:else if showing === 'mix'}
  <MixDialog {mostLb} {onclose} />
{:else if showing === 'wet'}
  <WetDialog powder={view.powder} {onclose} />
{:else if showing === 'dry'}
  <TimeDialog initialDays={view.daysToDry} {onclose} />
{:else if showing === 'accident'}
  <AccidentDialog {onclose} />
{:else if showing === 'willow'}
  <WillowDialog held={view.goods.willow.amount} {onclose} />
{/if}

<style>
  .kegs {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 16px;
  }

  .keg {
    gap: 12px;
    padding: 16px 14px;
  }

  .notes {
    justify-content: space-between;
  }

  .dry {
    margin: 4px 0 0 -6px;
    font-size: 26px;
    line-height: 1.15;
  }

  .burn {
    margin-left: 10px;
  }

  .damp {
    margin-left: -6px;
  }
</style>
