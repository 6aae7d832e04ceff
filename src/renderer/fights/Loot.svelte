<script lang="ts">
  import type { Spoil } from '../../shared/contract/fights';
  import { count, number } from '../../shared/format';
  import { groupBy } from '../../shared/lists';
  import Thumb from '../drawing/Thumb.svelte';
  import { offer } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Keys from '../ui/Keys.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { toast } from '../ui/toasts.svelte';

  /** The foe's guns after a fight, like with like. What is taken enters the armory. */
  const { id, spoils }: { id: string; spoils: Spoil[] } = $props();
  const people = query('people.list', () => ({}), ['people']);
  let holderId = $state('');
  let typed = $state<Record<string, number>>({});

  const heaps = $derived(
    [...groupBy(spoils, ({ from, patternName, left, wrecked }) => [from, patternName, left, wrecked].join())].map(
      ([key, guns]) => {
        const taken = typed[key] ?? (guns[0].left && !guns[0].wrecked ? guns.length : 0);
        return { key, guns, taken, wrong: !Number.isInteger(taken) || taken < 0 || taken > guns.length };
      },
    ),
  );
  const gunIds = $derived(heaps.flatMap(({ guns, taken }) => guns.slice(0, taken).map(({ gunId }) => gunId)));
  const able = $derived(gunIds.length > 0 && !heaps.some(({ wrong }) => wrong));

  function take(): void {
    const taken = count(gunIds.length, 'gun');
    void act('fights.loot', { id, gunIds, holderId: holderId || undefined }, () => {
      typed = Object.fromEntries(heaps.map(({ key }) => [key, 0]));
      toast(`${taken} went to the armory.`);
    });
  }

  offer(() => (able ? [{ label: 'Take the loot', keys: 'T', run: take }] : []));
</script>

<section class="stack sheet" aria-label="Loot" style:--gap="6px">
  <div class="row">
    <h3 class="grow">Loot</h3>
    <SelectField
      label="Who takes it"
      bare
      options={[
        { value: '', label: 'No holder' },
        ...(people.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
      ]}
      bind:value={holderId}
    />
    <button class="primary" disabled={!able} onclick={take}>Take {count(gunIds.length, 'gun')}<Keys keys="T" /></button>
  </div>
  {#each heaps as { key, guns, taken, wrong } (key)}
    {const { look, patternName, from, left, wrecked } = $derived(guns[0])}
    <div class="row">
      <Thumb {look} />
      <span class="grow ellipsis">
        <span class="serif">{patternName}</span>
        <span class="small faint">{from}{wrecked ? ', wrecked' : ''}{left ? '' : ', carried off'}</span>
      </span>
      <span class="taken">
        <NumberField
          label="{patternName} from {from}{wrecked ? ', wrecked' : ''}{left ? '' : ', carried off'}"
          bare
          unit="of {number(guns.length)}"
          error={wrong ? `From 0 to ${number(guns.length)}.` : undefined}
          bind:value={() => taken, (many) => (typed[key] = many)}
        />
      </span>
    </div>
  {/each}
</section>

<style>
  .serif {
    margin-right: 4px;
    font-size: 16px;
  }

  .taken {
    width: 96px;
  }
</style>
