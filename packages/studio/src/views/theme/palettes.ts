type Colors = Record<'background' | 'text' | 'accent' | 'muted' | 'border', string>;

/** Sets of colours to begin from. */
export const PALETTES: Record<string, Colors> = {
  Paper: { background: '#f7f1e3', text: '#2b2620', accent: '#9a3b1e', muted: '#6b6154', border: '#cfc3a8' },
  Meadow: { background: '#eef6e9', text: '#1f2d20', accent: '#2c6b35', muted: '#55664f', border: '#b5cdab' },
  Sweets: { background: '#fff0f5', text: '#3a1f2e', accent: '#b01d68', muted: '#7a5668', border: '#ecbcd1' },
  Night: { background: '#111827', text: '#e3e8f2', accent: '#8ab9f5', muted: '#9aa5b8', border: '#34405a' },
  Embers: { background: '#1c1210', text: '#f3e4d4', accent: '#ff9a52', muted: '#b79e8c', border: '#5a382a' },
  Console: { background: '#07100a', text: '#b6f5c0', accent: '#4cf07a', muted: '#74ad80', border: '#1f5530' },
};
