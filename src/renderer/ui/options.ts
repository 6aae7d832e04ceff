export interface Option<Value> {
  value: Value;
  label: string;
  group?: string;
}

/** A list, or one of the records of `shared/labels.ts`. */
export type Options<Value> = readonly Option<Value>[] | Partial<Record<Value & string, string>>;

export function listOptions<Value>(options: Options<Value>): readonly Option<Value>[] {
  if (Array.isArray(options)) return options as Option<Value>[];
  return Object.entries(options).map(([value, label]) => ({ value: value as Value, label: label as string }));
}
