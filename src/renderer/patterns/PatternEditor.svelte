<script lang="ts">
  import { untrack } from 'svelte';
  import { FIGURE, figureUnit } from '../../shared/figure-labels';
  import { ERA, FAMILY, FORM, SHOT } from '../../shared/labels';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import Balance from '../planner/Balance.svelte';
  import { query } from '../ui/client.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Refused from '../ui/Refused.svelte';
  import Screen from '../ui/Screen.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import { figureFields } from '../../shared/figure-fields';
  import type { Editing } from './drawing-board.svelte';
  import { FORMS, GUN_SHOTS, type Family } from '../../shared/terms';
  import { isEngineForm, weaponKind } from '../../shared/weapon-kinds';

  let { editing = $bindable(), onclose }: { editing: Editing; onclose: (savedId?: string) => void } = $props();
  const { pattern, mode } = untrack(() => editing);
  const title = mode === 'new' ? 'A pattern of your own' : pattern.name;
  const preview = query('patterns.preview', () => ({ pattern }));
  const submission = new Submission();
  const errorFor = (field: string): string | undefined =>
    submission.errorFor(`pattern.${field}`) ?? preview.errorFor(`pattern.${field}`);

  const { engine } = $derived(weaponKind(pattern));
  const forms = $derived(
    FORMS.filter((form) => isEngineForm(form) === engine).map((value) => ({ value, label: FORM[value] })),
  );
  const shots = GUN_SHOTS.map((value) => ({ value, label: SHOT[value] }));

  function setFamily(family: Family): void {
    pattern.family = family;
    if (isEngineForm(pattern.form) !== engine) pattern.form = engine ? 'catapult' : 'cannon';
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (mode === 'new') void submission.run('patterns.create', { pattern }, ({ id }) => onclose(id));
    else void submission.run('patterns.update', { pattern }, () => onclose(pattern.id));
  }
</script>

<Screen {title}>
  {#snippet beside()}
    {#if mode !== 'new'}<span class="faint">Every gun of this pattern takes the new figures.</span>{/if}
  {/snippet}
  {#snippet actions()}
    <button onclick={() => onclose()}>Cancel</button>
    <button class="primary" form="pattern">Save pattern</button>
  {/snippet}

  <div class="split" style:--list="50%">
    <form id="pattern" class="stack scroll padded" onsubmit={save} oninput={() => submission.clear()}>
      <Refused {submission} />
      {#if mode !== 'book'}
        <TextField label="Name" autofocus bind:value={pattern.name} error={errorFor('name')} />
        <div class="fields" style:--field="150px">
          <SelectField
            label="Kind"
            options={FAMILY}
            bind:value={() => pattern.family, setFamily}
            error={errorFor('family')}
          />
          {#if !engine}<SelectField label="Era and lock" options={ERA} bind:value={pattern.era} />{/if}
          <SelectField label="Drawn as" options={forms} bind:value={pattern.form} />
          {#if !engine}<SelectField label="Usual shot" options={shots} bind:value={pattern.usualShot} />{/if}
          <SelectField label="Ranges in" options={{ yd: 'Yards', in: 'Game inches' }} bind:value={pattern.rangeUnit} />
          <SelectField
            label="Priced in"
            options={{ gp: 'Gold pieces', dollar: 'Dollars' }}
            bind:value={pattern.currency}
          />
        </div>
      {/if}
      {#each Object.entries(figureFields(pattern)) as [title, keys] (title)}
        <h2 class="ruled minor">{title}</h2>
        <div class="fields figures">
          {#each keys as key (key)}
            {const label = $derived(FIGURE[key])}
            {#if key === 'damageSM' || key === 'damageL'}
              <TextField {label} bind:value={pattern.figures[key]} error={errorFor(`figures.${key}`)} />
            {:else}
              <NumberField
                {label}
                unit={figureUnit(key, pattern)}
                bind:value={pattern.figures[key]}
                error={errorFor(`figures.${key}`)}
              />
            {/if}
          {/each}
        </div>
      {/each}
      {#if mode !== 'book'}<TextField label="Note" multiline bind:value={pattern.note} error={errorFor('note')} />{/if}
    </form>

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="stack scroll padded" aria-label="The pattern as it stands" tabindex="0">
      {#if preview.value}
        <figure class="plate"><GunDrawing look={preview.value.look} scaleBar label={pattern.name} /></figure>
        <StatGrid stats={preview.value.stats} />
        <h2 class="ruled minor">Balance</h2>
        <Balance {pattern} />
      {/if}
    </section>
  </div>
</Screen>

<style>
  h2 {
    margin-top: 4px;
  }

  .figures {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  section {
    --stat: 120px;
  }

  figure {
    height: 210px;
  }
</style>
