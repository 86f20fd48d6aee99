import type { ReactNode } from 'react';
import { useSnapshot } from '../../input/connection';
import { useScaled } from '../../ui/use-scaled';

/** Logos look equally large when they cover the same area, whatever their shapes. */
const SIDE_OF_A_SQUARE_REM = 15;

/** The rink's logo, on a white plate if it would vanish in the night sky. */
export function Logo(): ReactNode {
  const url = useSnapshot().imageUrls.logo;
  const logo = useScaled(url, 0.1);
  if (!logo) return null;
  const height = SIDE_OF_A_SQUARE_REM / Math.sqrt(Math.max(logo.aspect, 0.8));
  return (
    <img
      src={url}
      alt=""
      className={`max-w-full object-contain ${logo.ink === 'dark' ? 'rounded-3xl bg-white p-4' : ''}`}
      style={{ height: `calc(${height}rem * var(--fit))`, aspectRatio: logo.aspect }}
    />
  );
}
