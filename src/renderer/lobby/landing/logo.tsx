import type { ReactNode } from 'react';
import { logoAttributes } from '../../../shared/art/logo';
import { useSnapshot } from '../../input/connection';
import { useScaled } from '../../ui/use-scaled';

export function Logo(): ReactNode {
  const url = useSnapshot().imageUrls.logo;
  const logo = useScaled(url, 0.1);
  return logo && <img src={url} alt="" {...logoAttributes(logo.aspect, logo)} />;
}
