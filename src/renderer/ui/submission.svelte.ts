import type { CallName, InputOf, ValueOf } from '../../shared/contract';
import type { CallError } from '../../shared/result';
import { call } from './client.svelte';

/** A form's call: its refusal goes beside the field at fault, or else to the form's `Refused`. */
export class Submission {
  error = $state.raw<CallError>();
  busy = $state(false);
  /** Set while a warning is showing. */
  overrule = $state.raw<() => Promise<void>>();
  // Not state: it is filled while fields render.
  private readonly shown: Partial<Record<string, true>> = {};

  async run<Name extends CallName>(
    name: Name,
    input: InputOf<Name>,
    then?: (value: ValueOf<Name>) => void,
  ): Promise<void> {
    this.busy = true;
    const result = await call(name, input);
    this.busy = false;
    this.clear();
    if (result.ok) return then?.(result.value);
    if (result.error.code !== 'cancelled') this.error = result.error;
    if (result.error.code === 'needs-overrule')
      this.overrule = () => this.run(name, { ...input, overrule: true }, then);
  }

  clear(): void {
    this.error = this.overrule = undefined;
  }

  errorFor(field: string): string | undefined {
    this.shown[field] = true;
    return this.error?.field === field ? this.error.message : undefined;
  }

  /** The refusal, unless a field is showing it. */
  get unplaced(): string | undefined {
    return this.error && !this.shown[this.error.field ?? ''] ? this.error.message : undefined;
  }
}
