import { number } from './format';

export const LIMITS = {
  nameLength: 200,
  noteLength: 20_000,
  guns: 50_000,
  batteryGuns: 200,
  fileBytes: 256 * 1024 * 1024,
  cards: 5_000,
  dice: 1_000,
  forecastRounds: 2_000,
  forecastPoints: 2_000,
} as const;

export const TOO_MANY = {
  guns: `A campaign can have at most ${number(LIMITS.guns)} guns.`,
  batteryGuns: `A battery can have at most ${LIMITS.batteryGuns} guns.`,
  cards: `One job can have at most ${number(LIMITS.cards)} cards.`,
};
