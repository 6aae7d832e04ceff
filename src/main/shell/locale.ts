import { app } from 'electron';
import type { Desktop } from '../desktop';

const LETTER_COUNTRIES = new Set('US CA MX PR PH CL CO VE CR GT NI PA SV BZ DO'.split(' '));

/** Only known once the app is ready. */
export function localPaper(): Desktop['paper'] {
  return LETTER_COUNTRIES.has(app.getLocaleCountryCode()) ? 'letter' : 'a4';
}
