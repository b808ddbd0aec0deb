import type { Gauge } from '../../../server/src/protocol';

/** Each fate has its own sign beside the tank, so that colour is never the only difference. */
const FATES: Record<Gauge['fate'], { light: string; dark: string; sign: string }> = {
  listed: { light: '#1a7f37', dark: '#57c777', sign: 'M10 8.5l1.8 2.2L15.2 5' },
  shortened: { light: '#9a6700', dark: '#e3b341', sign: 'M10.5 4.5H15M10.5 8h2.8M10.5 11.5h1' },
  'name-only': { light: '#bc4c00', dark: '#ff9a4d', sign: 'M12.5 3v6.5M12.5 12.6v.2' },
  dropped: { light: '#cf222e', dark: '#ff7b72', sign: 'M10.3 5.5l4.7 5M15 5.5l-4.7 5' },
  unlisted: { light: '#6e7781', dark: '#9198a1', sign: 'M10.5 8H15' },
};

const TANK_HEIGHT = 11;

/** The level in whole pixels. Only a budget that is used up reaches the top, and one in use is never empty. */
export function gaugeLevel(fill: number): number {
  return fill >= 1 ? TANK_HEIGHT : Math.min(TANK_HEIGHT - 1, Math.ceil(fill * TANK_HEIGHT));
}

export function gaugeIcon(fate: Gauge['fate'], level: number, theme: 'light' | 'dark'): string {
  const color = FATES[fate][theme];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16" viewBox="0 0 16 16">
<rect x="0.5" y="1" width="7" height="14" rx="1.2" fill="none" stroke="${color}"/>
<rect x="2" y="${13.5 - level}" width="4" height="${level}" fill="${color}"/>
<path d="${FATES[fate].sign}" fill="none" stroke="${color}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
