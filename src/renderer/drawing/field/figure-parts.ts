// What figures are put together from. All face right, with their feet at 0; a man is 90 tall.

/** `coat` takes the colour of the side. `line` and `hair` are strokes with no fill. */
export type Wash = 'coat' | 'skin' | 'hide' | 'leather' | 'iron' | 'wood' | 'brass' | 'pale' | 'dark' | 'line' | 'hair';
export type Part = readonly [wash: Wash, d: string];

export const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** Slanting shade lines, one under another, drifting sideways by `lean` each. */
export const shade = (x: number, y: number, lines: number, width: number, lean = 0): Part => [
  'hair',
  Array.from({ length: lines }, (_, n) => `M${(x + n * lean).toFixed(1)} ${y + n * 2.5}l${width} ${-width / 2}`).join(
    '',
  ),
];

export const legs = (wash: Wash, boots: Wash = 'leather'): Part[] => [
  [wash, 'M-9-38Q-12-28-11-21L-14-8L-8-7L-4-19L2-36zM-1-38L5-21L5-8H11L12.5-22L9-38z'],
  [boots, 'M-13.5-18L-4-16.5L-9-4L-4-1.5V0H-16Q-16-6-13.5-18zM3.5-18H13L11-4.5L17.5-1.5V0H4.5z'],
  shade(-10, -30, 4, 4),
];

export const doublet = (wash: Wash): Part[] => [
  [wash, 'M-7-69Q0-72 7-69Q11-58 7.5-48L12-33Q0-29-12-33L-7.5-48Q-11-60-7-69z'],
  shade(-8.5, -62, 5, 4),
  ['hair', 'M-5-45l-3 12M-1.5-45l-1 13M2.5-45l1 13M6-45l2.5 12'],
  ['leather', 'M-7.8-50H8V-46.5H-7.8z'],
];

export const CUIRASS: Part[] = [
  ['iron', 'M-7.5-69Q0-72 7-69Q13-57 7.5-48L11-39Q0-35-11-39L-7.5-48Q-11-60-7.5-69z'],
  ['line', 'M-7.5-48Q0-45 7.5-48M-9.2-43.5Q0-40 9.2-43.5'],
  shade(-8.5, -62, 5, 4),
];

export const robe = (wash: Wash): Part[] => [
  ['leather', 'M6-4L18-1.5V0H6z'],
  [wash, 'M-7-69Q0-72 7-69Q10-58 8-48Q12-24 14-2Q-2 2-18-1Q-12-24-8-48Q-11-60-7-69z'],
  ['hair', 'M-3-45Q-5-22-8-2M1.5-45Q2-22 1-1M5-45Q8-24 9-3'],
  shade(-9, -40, 15, 4, -0.55),
  ['line', 'M-8-48Q0-45 8-48M4-46.5l1.5 14'],
];

export const cloak = (wash: Wash): Part[] => [
  [wash, 'M-3-71Q-14-68-16-50Q-18-34-24-21Q-12-16 0-24z'],
  shade(-14.5, -54, 13, 5, -0.55),
];

export const HEAD: Part[] = [
  ['skin', 'M-5.5-80Q-5-86.5 1-86.5Q6-86.5 6.2-81L8.7-77L6.2-76Q6.5-71 2.5-71V-68H-3V-73Q-5.5-75-5.5-80z'],
  ['dark', dot(3.6, -80, 0.5)],
];

export const LOCKS: Part = ['leather', 'M-6-83H0Q-1-76-3-72L-8-71Q-6-76-6-83z'];
export const BEARD: Part = ['leather', 'M-1-77Q3-74 6.5-75.5L6.5-67Q0-69-1-77z'];

export const snout = (ear: string): Part[] => [
  ['hide', 'M-6-80Q-5-87 1-87Q6-87 7-82L12.5-80V-75L8-74L8-71L2.5-70V-68H-4V-73Q-6-75-6-80z'],
  ['hide', ear],
  ['pale', 'M6-73l1.5-4.5l1.2 4.5z'],
  ['dark', dot(4, -81.5, 0.6)],
];

export const gripping = (sleeve: Wash, hand: Wash): Part[] => [
  [sleeve, 'M-4-65Q0-71 4.5-66L8-57L17-58.5L17.5-53.5L4.5-50.5z'],
  [hand, dot(19, -56, 2.7)],
];

export const aiming = (arm: 'long' | 'pistol', sleeve: Wash, hand: Wash): Part[] =>
  arm === 'long'
    ? [
        ['wood', 'M-2-69L8-68.5L36-70V-67L11-64.5L-1-61z'],
        ['iron', 'M9-71L47-72.2V-69.8L9-68.3z'],
        [sleeve, 'M-4-65Q-1-70 3.5-66L10-59.5L21-66.5L23.5-63L9.5-53Q2-56-4-65z'],
        [hand, dot(23.5, -66, 2.6)],
      ]
    : [
        ['wood', 'M22-59.5Q22-68 27-69.5H35V-66.5H29Q27-65 26.5-59z'],
        ['iron', 'M27-71.5H42V-69H27z'],
        [sleeve, 'M-4-64Q-3-70 3-68.5L22-67V-62.5L1-60z'],
        [hand, dot(24.5, -64.5, 2.7)],
      ];

/** Each is held at the hand of `gripping`. */
export const WEAPONS = {
  sword: [
    ['iron', 'M18.2-61L23-88L25.5-92L26.2-87.5L21.6-60.5z'],
    ['brass', 'M14.5-62.5L25.5-60.5L25-58.5L14.2-60.5zM17.5-54l2 .4l-.8 4.5l-2-.4z'],
  ],
  cutlass: [
    ['iron', 'M18.5-60Q26-70 25-88Q33-72 22-58.5z'],
    ['line', 'M17-61L23-58Q25-52 18-51'],
  ],
  dagger: [
    ['iron', 'M22-58L37-59.5L22.5-54.5z'],
    ['line', 'M21.8-60.5l.9 8'],
  ],
  halberd: [
    ['wood', 'M18.2 0V-92H20V0z'],
    ['iron', 'M17.8-92L19.1-103L20.4-92L27-95Q25-89 27-83L20-87H18L13-86L17.8-90z'],
  ],
  club: [
    ['wood', 'M17-51L21-72Q22-82 27-81Q32-79 28-71L19.5-50z'],
    ['hair', 'M24-76l1.5 1M23-70l2 1M26.5-78l1 1'],
  ],
  mace: [
    ['wood', 'M17.5-50L22-74L24-73.6L19.4-49.6z'],
    ['iron', 'M24-84l2 3l3.5 .5l-1.5 3.2l1 3.5l-3.6 .2l-2.8 2l-1.6-3.2l-3-1.5l2-3l0-3.4l3 .3z'],
  ],
  staff: [['wood', 'M17.5 0L18.3-88H20.3L19.5 0z']],
  wand: [
    ['wood', 'M17.5 0L18.3-86H20.3L19.5 0z'],
    ['brass', dot(19.3, -89.5, 3.6)],
    ['hair', 'M19.3-95v-4M25-91l4-1.5M23.5-94l2.5-3M14.5-93.5l-2-2.5'],
  ],
  bough: [
    ['wood', 'M17.5 0L18.3-80Q17-88 21-93L22.3-92Q19.5-87 20.3-80L19.5 0z'],
    ['hide', 'M20-84q3-6 9-4q-3 6-9 4zM21-92q0-7 6-8q1 6-6 8zM18.5-86q-6-1-6-7q6 1 6 7z'],
  ],
  spear: [
    ['wood', 'M11 0L23-88L24.8-87.8L12.8 0z'],
    ['iron', 'M23.8-86L21.5-91L25.7-101L27-90.5z'],
  ],
} satisfies Record<string, Part[]>;

export const SHIELD: Part[] = [
  ['coat', 'M-12-64H6V-52Q6-41-3-35Q-12-41-12-52z'],
  ['pale', 'M-12-50L-3-59L6-50L5.2-45.5L-3-53.5L-11.2-45.5z'],
];

export const HORSE: Part[] = [
  ['dark', 'M-33-55Q-46-54-45-22Q-38-30-36-46z'],
  ['leather', 'M-22-38L-17-22L-20-4L-17 0H-24L-23-20L-30-36zM18-38L29-27L25-13L21-10L20-15L24-26L11-33z'],
  [
    'wood',
    'M-34-50Q-32-60-19-59Q-6-55 7-59Q14-76 28-82L29-88L33-82Q39-76 46-64Q45-59 40-60L30-67Q25-58 24-46Q23-38 17-34L15-18L15-4L18.5 0H11L10.5-19L8-33Q-6-30-18-36Q-21-28-29-21L-30-4L-27 0H-34L-34.5-22L-31-32Q-36-40-34-50z',
  ],
  ['dark', `M5-59Q11-79 28-83L27-79Q16-73 10-58z${dot(35, -74.5, 0.7)}`],
  ['hair', 'M-14-36l3-6M-10-35l3-6M-6-34.5l3-6M-2-34.5l3-6M2-34.5l3-6M-19-38q3-8-2-14M10-38q-2-8 3-14'],
];

export const SADDLE: Part[] = [
  ['coat', 'M-15-58Q-5-55 5-59L5-44H-15z'],
  ['line', 'M41-61L42.5-70M41-63Q22-52 6-60'],
];

export const BEAST: Part[] = [
  ['dark', 'M-30-40Q-42-40-48-22Q-36-25-29-34z'],
  ['leather', 'M-18-28L-12-16L-15-3L-10 0H-19L-18-14L-26-26zM14-28L23-14L25-3L30 0H22L18-12L7-24z'],
  [
    'leather',
    'M-31-38Q-26-47-12-44Q2-46 10-52Q17-53 23-52L24-61L30-52Q35-50 36-46L46-42L44-38.5L35-39L42-34L39-32L28-35Q23-28 16-24L13-4L18 0H8L6-22Q-6-23-15-29Q-18-20-27-15L-28-3L-23 0H-32L-33-17L-29-24z',
  ],
  ['dark', dot(32, -46, 0.7)],
  ['hair', 'M8-48l-4 6M12-48l-4 7M16-48l-4 7M20-46l-4 7M21-38l-4 6M-10-28l3-6M-6-26l3-6M-2-25l3-6M2-24l3-6'],
];

export const BRUTE: Part[] = [
  ['skin', 'M-13-34L-17-18L-17-4L-19 0H-4L-8-5L-5-18L0-32zM1-34L5-18L4 0H20L14-5L16-19L14-34z'],
  ['skin', 'M-12-70Q-2-80 10-72Q16-62 18-48Q18-38 12-34H-13Q-20-54-12-70z'],
  ['leather', 'M-15.5-42Q0-38 17-41L17-25L12-28L8-22L3-27L-2-21L-7-27L-12-22L-17-27z'],
  shade(-15.5, -62, 8, 5),
  ['skin', 'M2-79Q3-87 10-86Q15-85 15.5-80L18.5-77L16-76L18-72Q16-67 8-68Q2-71 2-79z'],
  ['dark', dot(12.5, -80.5, 0.6)],
  ['line', 'M10-72.5L17.5-73M10.5-82.5l4 1M5.5-79q-2 2 .5 3.5'],
];
