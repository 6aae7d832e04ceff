<script lang="ts">
  import { untrack } from 'svelte';
  import type { BatteryGunView } from '../../../shared/contract/batteries';
  import { USUAL_LOAD } from '../../../shared/model/load';
  import { copper, gold } from '../../../shared/units';
  import Check from '../../ui/Check.svelte';
  import { query } from '../../ui/client.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LoadFields from '../../ui/LoadFields.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  const { batteryId, posts, onclose }: { batteryId: string; posts: BatteryGunView[]; onclose: () => void } = $props();

  /** What all the guns have in common, or undefined. */
  function common<Value>(of: (gun: BatteryGunView) => Value): Value | undefined {
    const values = untrack(() => posts).map(of);
    return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
  }

  const start = {
    men: common(({ crew }) => crew.men),
    chiefLevel: common(({ crew }) => crew.chiefLevel),
    wageGp: common(({ crew }) => (crew.wageCp === null ? undefined : gold(crew.wageCp))),
    experienced: common(({ experienced }) => experienced) ?? false,
    drilling: common(({ crew }) => crew.drillDays !== null) ?? false,
    playerCharacters: common(({ crew }) => crew.playerCharacters) ?? false,
  };
  const usualWage = common(({ usualWageCp }) => String(gold(usualWageCp)));
  const form = $state({ ...start });
  let load = $state.raw(common((gun) => gun.load) ?? USUAL_LOAD);
  let reloaded = false;
  const campaign = query('campaign.current');
  const submission = new Submission();

  /** Only what the DM changed is sent, so that guns which differ in the rest stay so. */
  function save(): void {
    const changed = <Key extends keyof typeof start>(key: Key): (typeof start)[Key] | undefined =>
      form[key] === start[key] ? undefined : form[key];
    const wageCp = form.wageGp === undefined ? null : copper(form.wageGp);
    void submission.run(
      'batteries.man',
      {
        id: batteryId,
        gunIds: posts.map(({ gunId }) => gunId),
        men: changed('men'),
        chiefLevel: changed('chiefLevel'),
        experienced: changed('experienced'),
        drilling: changed('drilling'),
        playerCharacters: changed('playerCharacters'),
        wageCp: form.wageGp === start.wageGp ? undefined : wageCp,
        load: reloaded ? load : undefined,
      },
      onclose,
    );
  }
</script>

<Dialog
  title="Crew and load of {posts.length > 1 ? 'every gun' : posts[0]?.name}"
  width={620}
  confirm="Save"
  onconfirm={save}
  {submission}
  {onclose}
>
  <h3 class="ruled">Crew</h3>
  <div class="fields">
    <NumberField
      label="Men"
      optional
      placeholder="As they are"
      error={submission.errorFor('men')}
      bind:value={form.men}
    />
    <NumberField
      label="Chief’s level"
      optional
      placeholder="As they are"
      error={submission.errorFor('chiefLevel')}
      bind:value={form.chiefLevel}
    />
    {#if campaign.value && campaign.value.treasuryCp !== null}
      <NumberField
        label="Each man’s pay"
        unit="gp a month"
        optional
        placeholder={usualWage ?? 'Usual'}
        error={submission.errorFor('wageCp') && 'Enter 0 or more.'}
        bind:value={form.wageGp}
      />
    {/if}
  </div>
  <div class="row" style:--gap="16px">
    <Check label="Experienced" bind:checked={form.experienced} />
    <Check label="At drill" disabled={form.experienced} bind:checked={form.drilling} />
    <Check label="Player characters" bind:checked={form.playerCharacters} />
  </div>
  <h3 class="ruled">Load</h3>
  <LoadFields forms={posts.map(({ look }) => look.form)} bind:value={load} oncommit={() => (reloaded = true)} />
</Dialog>
