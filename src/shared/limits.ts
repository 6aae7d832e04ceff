import { number } from './format';

const MB = 1024 * 1024;

export const LIMITS = {
  nameLength: 200,
  noteLength: 20_000,
  guns: 50_000,
  batteryGuns: 200,
  parts: 20,
  troop: 1_000,
  combatants: 2_000,
  fightGuns: 2_000,
  fileBytes: 256 * MB,
  /** A workbook is unpacked whole, to many times its size. */
  workbookBytes: 20 * MB,
  sheetPatterns: 200,
  /** A little under a file's limit, which leaves room for what is not counted. */
  campaignBytes: 250 * MB,
  actionBytes: 50 * MB,
  cards: 5_000,
  dice: 1_000,
  actionDice: 250_000,
  forecastRounds: 2_000,
  forecastDays: 100,
  forecastPoints: 2_000,
} as const;

export const TOO_MANY = {
  guns: `A campaign can have at most ${number(LIMITS.guns)} guns.`,
  batteryGuns: `A battery can have at most ${LIMITS.batteryGuns} guns.`,
  parts: `A stronghold can have at most ${LIMITS.parts} parts.`,
  combatants: `A fight can have at most ${number(LIMITS.combatants)} people, troops, guns and structures.`,
  fightGuns: `A fight can have at most ${number(LIMITS.fightGuns)} guns.`,
  fileBytes: `A file can be at most ${LIMITS.fileBytes / MB} MB.`,
  workbookBytes: `An .xlsx file can be at most ${LIMITS.workbookBytes / MB} MB. Save the sheet of guns as CSV.`,
  sheetPatterns: `A sheet can have at most ${LIMITS.sheetPatterns} patterns.`,
  campaignBytes: `A campaign can hold at most ${LIMITS.campaignBytes / MB} MB, and this would pass that. Remove guns or shorten notes to make room.`,
  actionBytes: `One action can add at most ${LIMITS.actionBytes / MB} MB to a campaign. Try fewer guns or shorter notes.`,
  shotDice: `A gun can roll at most ${number(LIMITS.dice)} dice of damage in a round, over all its barrels and shots.`,
  actionDice: `One action can roll at most ${number(LIMITS.actionDice)} dice. Try fewer guns or rounds.`,
  cards: `One job can have at most ${number(LIMITS.cards)} cards.`,
};
