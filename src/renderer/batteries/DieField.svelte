<script lang="ts">
  import type { DamageDice } from '../../shared/contract/shots';
  import { faceOf, facesOf } from '../../shared/faces';
  import { SIDES, type Purpose, type TypedDice } from './typed-dice.svelte';

  interface Props {
    label: string;
    typed: TypedDice;
    gunId: string;
    /** A single die by its purpose, or the dice of damage. */
    die: Purpose | DamageDice;
    /** Names the dice inside the field, where no heading does. */
    named?: boolean;
    disabled?: boolean;
  }

  /** A physical roll. Left empty, the app rolls it. */
  const { label, typed, gunId, die, named = false, disabled }: Props = $props();
  const slip = $derived(typed.of(gunId));
  const single = $derived(typeof die === 'string');
  const value = $derived(typeof die === 'string' ? slip[die] : (slip.damage?.text ?? ''));
  const name = $derived(typeof die === 'string' ? `d${SIDES[die]}` : `${die.count}d${die.sides}`);
  const faces = $derived(typeof die === 'string' ? faceOf(value, SIDES[die]) : facesOf(value, die));

  function set(text: string): void {
    typed.set(gunId, typeof die === 'string' ? { [die]: text } : { damage: text.trim() ? { text, dice: die } : null });
  }
</script>

<input
  class={{ typed: value, wide: !single }}
  data-die={single ? die : 'damage'}
  inputmode="numeric"
  maxlength={single ? 3 : 100}
  autocomplete="off"
  placeholder={named ? name : undefined}
  title={single ? undefined : 'What the dice show: their total, or each face with + between'}
  aria-label={label}
  aria-invalid={!!value && faces === null}
  {disabled}
  bind:value={() => value, set}
  onfocus={({ currentTarget }) => currentTarget.select()}
/>

<style>
  input[data-die] {
    width: 40px;
    min-height: 24px;
    padding: 0;
    border-color: var(--line);
    font-weight: 600;
    text-align: center;
  }

  input[data-die].typed {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  input[data-die].wide {
    width: 58px;
  }

  input::placeholder {
    font-size: 12px;
    font-weight: 400;
  }

  input:disabled {
    visibility: hidden;
  }
</style>
