import { z } from 'zod';

/** One call's input schema and, as a type only, its value. */
export interface Call<Input extends z.ZodType = z.ZodType, Value = unknown> {
  input: Input;
  value?: Value;
}

/** `call({ id }).returns<Gun>()` */
export function call<Shape extends z.ZodRawShape = Record<never, never>>(
  shape: Shape = {} as Shape,
): { returns: <Value = null>() => Call<z.ZodObject<Shape>, Value> } {
  return { returns: () => ({ input: z.object(shape) }) };
}

/** Lets a call go through that was refused with `needs-overrule`. */
export const overrule = z.boolean().optional();
