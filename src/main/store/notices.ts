export const NOT_SAVED = 'Nothing was changed, because it could not be saved';
export const NOT_READ = 'Your campaigns could not be read';

/** What the DM is told about a repair. */
export const NOTICES = {
  caughtUp: 'Linstock was interrupted while saving. It has finished the job, and nothing was lost.',
  restarted: 'The part of Linstock that saves your work stopped and has been restarted. Nothing was lost.',
  databaseRebuilt:
    'Linstock keeps your campaigns twice. Its database was damaged, missing or out of date, and has been rebuilt from the journal. Nothing was lost.',
  journalRebuilt: (aside: string | undefined): string =>
    'Linstock keeps your campaigns twice. Its journal was damaged, missing or out of date, and has been rebuilt from the database. Nothing was lost.' +
    keptIn(aside),
  endLost: (aside: string | undefined): string =>
    'The database was damaged or missing, and the end of the journal could not be read. Your campaigns were recovered up to that point; check your latest changes.' +
    keptIn(aside),
  salvaged: (aside: string | undefined): string =>
    'Both the database and the journal were damaged. Linstock recovered all that could still be read, but some things may be missing or out of date. Check your campaigns, and restore one from Backups if need be.' +
    keptIn(aside),
  bothKept: (told: string): string =>
    `Linstock keeps your campaigns twice, and the two copies differed, as when old files are put back. It has kept both. ${told}`,
  otherDamaged: (aside: string | undefined): string =>
    'Linstock keeps your campaigns twice. The two copies differed, and one was too damaged to open, so you have the other. Check your campaigns, and restore one from Backups if need be.' +
    keptIn(aside),
  readOnly: (cause: string): string =>
    `${cause} Your campaigns can be read, printed and exported. To change them, put that right and start Linstock again.`,
  databaseOnly: (cause: string): string =>
    `${cause} Your campaigns are safe in the database, but cannot be changed until that is put right.`,
  journalOnly: (cause: string): string =>
    `${cause} Your campaigns are safe in the journal. Linstock will be slower until the database can be rebuilt, which it will do by itself.`,
};

const keptIn = (aside: string | undefined): string => (aside ? ` The old files are kept in ${aside}.` : '');
