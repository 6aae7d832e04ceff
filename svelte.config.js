export default {
  compilerOptions: {
    runes: true,
    // Libraries ship their components as source, and their warnings are not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('node_modules'),
  },
};
