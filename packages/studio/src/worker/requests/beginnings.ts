/** What a new scene, a new ending and a new table begin as. */
export const BEGINNINGS = {
  scenes: () => ({ text: 'To be written.' }),
  endings: (title: string) => ({ result: 'win', title, text: 'To be written.' }),
  kinds: () => ({ fields: { name: { type: 'string', description: 'What it is called' } } }),
};
