// What a DM's spreadsheet can hold. The keys are the headings that Linstock writes and always knows.

/** In the order written. A new one goes last, since other programs read them by position. */
export const GUN_COLUMNS = [
  'name',
  'pattern',
  'count',
  'holder',
  'shots fired',
  'shots since service',
  'notes',
  'secret notes',
  'place',
  'status',
  'alias',
  'enchantment',
  'stage',
  'enchantment found',
  'shots left',
] as const;
export type GunColumn = (typeof GUN_COLUMNS)[number];

export const PATTERN_COLUMNS = [
  'name',
  'cost',
  'weight',
  'damage',
  'damage L',
  'range',
  'short range',
  'medium range',
  'notes',
] as const;
export type PatternColumn = (typeof PATTERN_COLUMNS)[number];

export type Column = GunColumn | PatternColumn;

/** A row is a gun, or a kind of gun. */
export const COLUMNS_OF = { guns: GUN_COLUMNS, patterns: PATTERN_COLUMNS } as const;
export type SheetKind = keyof typeof COLUMNS_OF;

/** What becomes of a row that the campaign has already. */
export const IF_THERE = { skip: 'Skip', update: 'Update', add: 'Keep both' } as const;
export type IfThere = keyof typeof IF_THERE;

export const RANGE_UNITS = { yd: 'Yards', ft: 'Feet', in: 'Game inches' } as const;
export type RangeUnit = keyof typeof RANGE_UNITS;

/** What spreadsheets save in, by the names that both the detector and the decoder know. */
export const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  cp874: 'Thai',
  cp932: 'Japanese',
  cp949: 'Korean',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  macroman: 'Western, old Mac',
  cp850: 'Western, DOS',
  'utf-8': 'Unicode',
} as const;
export type Encoding = keyof typeof ENCODINGS;
export const ENCODING_NAMES = Object.keys(ENCODINGS) as Encoding[];
