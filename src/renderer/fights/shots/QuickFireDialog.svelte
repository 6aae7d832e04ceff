<script lang="ts">
  import type { ShotPreview, Told } from '../../../shared/contract/shots';
  import { BAND, CLASS, COVER, MATERIAL, MOVEMENT, SIZE } from '../../../shared/labels';
  import { USUAL_LOAD } from '../../../shared/model/load';
  import type { Band, Cover, Material, Movement, Size } from '../../../shared/terms';
  import { weaponKind } from '../../../shared/weapon-kinds';
  import ArmorField from '../../ui/ArmorField.svelte';
  import Check from '../../ui/Check.svelte';
  import { act, query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LoadFields from '../../ui/LoadFields.svelte';
  import Menu from '../../ui/Menu.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { decisionsOf } from './decisions';
  import Outcome from './Outcome.svelte';
  import QuickOdds from './QuickOdds.svelte';
  import { typedDiceOf } from './typed-dice.svelte';

  const { gunId, onclose }: { gunId: string; onclose: () => void } = $props();

  const target = $state({
    kind: 'creature' as 'creature' | 'structure',
    size: 'man' as Size,
    material: 'hardRock' as Material,
    armorClass: 10,
    cover: 'none' as Cover,
    movement: 'still' as Movement,
    rangedIn: false,
    fromParapet: false,
    save: 20,
  });
  let band = $state<Band>('short');
  let yards = $state<number>();
  let firer = $state<ShotPreview['firer']>();
  let load = $state.raw(USUAL_LOAD);
  let rain = $state(false);
  let powderAllowed = $state(false);
  let shots = $state(1);
  let modifier = $state<number>();
  let needed = $state<number>();
  let told = $state.raw<Told>();
  let odds = $state<{ toDice: () => void }>();
  const typed = $derived(typedDiceOf(gunId));
  const submission = new Submission();

  const input = $derived({
    gunId,
    target: { ...target, range: yards ?? band },
    firer: firer && { ...firer },
    load,
    rain,
    powderAllowed,
    decisions: { [gunId]: { modifier, needed } },
  });
  const preview = query('shots.preview', () => input);
  const errorFor = (field: string): string | undefined => submission.errorFor(field) ?? preview.errorFor(field);

  $effect(() => {
    if (firer || !preview.value) return;
    firer = { ...preview.value.firer };
    load = preview.value.load;
    rain = preview.value.raining;
    if (!weaponKind(preview.value).smallBore) aimAt('structure');
  });

  function aimAt(kind: typeof target.kind): void {
    Object.assign(target, { kind, size: kind === 'creature' ? 'man' : 'wall', movement: 'still', rangedIn: false });
  }

  /** `mounted` makes it a blow with the butt. */
  function fire(mounted?: boolean): void {
    if (preview.value && typed.faultOf(gunId, preview.value)) return odds?.toDice();
    void typed.spend(async ({ rolled, decisions }) => {
      const asked = { ...input, decisions: { [gunId]: { ...decisions[gunId], modifier, needed } } };
      const show = (value: Told): void => {
        told = value;
        typed.clear([gunId]);
        odds?.toDice();
      };
      await (mounted === undefined
        ? submission.run('shots.fire', { ...asked, shots, rolled: rolled[gunId] }, (value) => {
            target.rangedIn = value.rangedIn;
            show(value);
          })
        : submission.run('shots.club', { ...asked, armorClass: target.armorClass, mounted }, show));
      return submission.error ? [] : [gunId];
    });
  }

  const shown = query('shots.workings', () => (told ? { entryId: told.entryId } : null));
</script>

{#if preview.value && firer}
  {const gun = $derived(preview.value)}
  {const artillery = $derived(weaponKind(gun).siegeRoll)}
  <Dialog
    title="Fire {gun.name}"
    width={940}
    confirm="Fire"
    onconfirm={() => fire()}
    disabled={!!gun.unfit}
    {submission}
    {onclose}
    dismiss="Close"
  >
    <div class="columns">
      <div class="stack">
        <QuickOdds bind:this={odds} {gunId} {gun} {typed} />
        {#if gun.inert}
          <div class="callout stack">
            {gun.inert} The shot will be a dud.
            <Check label="Let it burn this once" bind:checked={powderAllowed} />
          </div>
        {/if}

        <h3 class="ruled"><span class="ellipsis">{firer.name}</span></h3>
        <div class="fields">
          {#if !artillery}<SelectField label="Class" options={CLASS} bind:value={firer.characterClass} />{/if}
          <NumberField
            label={artillery ? 'Chief’s level' : 'Level'}
            error={errorFor('firer.level')}
            bind:value={firer.level}
          />
          <span class="tick">
            <Check label={artillery ? 'Experienced' : 'Proficient'} bind:checked={firer.experienced} />
          </span>
        </div>

        <h3 class="ruled">The target</h3>
        <div class="fields">
          <SelectField
            label="Target"
            options={{ creature: 'Creature', structure: 'Structure' }}
            value={target.kind}
            oncommit={aimAt}
          />
          {#if target.kind === 'structure'}<SelectField
              label="Material"
              options={MATERIAL}
              bind:value={target.material}
            />{/if}
          {#if artillery || target.kind === 'creature'}<SelectField
              label="Size"
              options={SIZE}
              bind:value={target.size}
            />{/if}
          {#if !artillery && gun.attack}
            <ArmorField error={errorFor('target.armorClass')} bind:value={target.armorClass} />
            <SelectField label="Cover" options={COVER} bind:value={target.cover} />
          {:else if artillery && target.kind === 'creature'}
            <SelectField label="Movement" options={MOVEMENT} bind:value={target.movement} />
          {/if}
          {#if gun.hasBands && yards === undefined}
            <div class="wide"><Segmented label="Range" options={BAND} bind:value={band} /></div>
          {/if}
          {#if artillery}<span class="tick"><Check label="Ranged in" bind:checked={target.rangedIn} /></span>{/if}
          {#if gun.mostShots > 1 && !typed.of(gunId).text}
            <NumberField label="Shots" unit="of {gun.mostShots}" error={errorFor('shots')} bind:value={shots} />
          {/if}
        </div>

        <details>
          <summary>Load and your own call</summary>
          <div class="stack">
            <LoadFields forms={[gun.form]} bind:value={load} />
            {#if weaponKind(gun).stocked}<Check label="From a parapet" bind:checked={target.fromParapet} />{/if}
            <div class="fields">
              <NumberField
                label="Modifier"
                optional
                error={errorFor(`decisions.${gunId}.modifier`)}
                bind:value={modifier}
              />
              <NumberField
                label="Number needed"
                optional
                error={errorFor(`decisions.${gunId}.needed`)}
                bind:value={needed}
              />
              <SelectField
                label="Call it"
                options={decisionsOf(gun.form)}
                value={typed.of(gunId).decision}
                oncommit={(decision) => typed.set(gunId, { decision })}
              />
              <NumberField label="Exact range" unit="yd" optional error={errorFor('target.range')} bind:value={yards} />
              <NumberField label="Target saves on" error={errorFor('target.save')} bind:value={target.save} />
            </div>
          </div>
        </details>
      </div>

      <section class="stack result" aria-label="Result">
        {#if told}
          <Outcome entryId={told.entryId} />
        {:else}
          <p class="faint hint">
            {gun.unfit
              ? `${gun.unfit}. It cannot be fired.`
              : 'Type the dice that were rolled at the table, with spaces between, or leave them to the app. Enter fires.'}
          </p>
        {/if}
      </section>
    </div>
    {#snippet footer()}
      <Check label="Rain" bind:checked={rain} />
      {#if shown.value?.amendable}
        <button type="button" onclick={() => act('history.undo', {})}>Take it back</button>
      {/if}
      {#if gun.clubs}
        <Menu
          label="Club with it"
          items={[
            { label: 'On foot', run: () => fire(false) },
            { label: 'From horseback, at a man on foot', run: () => fire(true) },
          ]}
        />
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 420px minmax(0, 1fr);
    gap: 20px;
    --field: 120px;
  }

  .tick {
    padding-top: 21px;
  }

  .wide {
    grid-column: span 2;
  }

  summary {
    margin: 4px 0 8px;
    color: var(--faint);
  }

  .result {
    padding-left: 20px;
    border-left: 1px solid var(--line);
  }

  .hint {
    max-width: 280px;
    margin: auto;
    text-align: center;
  }
</style>
