import type { Ground } from './ground';

interface LogoAttributes {
  className: string;
  'data-plate': true | undefined;
  style: { aspectRatio: number; '--logo-scale': number };
}

/**
 * The <img> attributes of the logo in a scene. Logos of any shape cover the same area, so they look
 * equally large, and one that would vanish in the night sky gets a white plate.
 */
export function logoAttributes(aspect: number, { ink }: Ground): LogoAttributes {
  return {
    className: 'scene-logo',
    'data-plate': ink === 'dark' || undefined,
    style: { aspectRatio: aspect, '--logo-scale': 1 / Math.sqrt(Math.max(aspect, 0.8)) },
  };
}
