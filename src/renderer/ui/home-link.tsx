import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { notFoundWords } from '../../shared/wording/sections';
import { buttonStyle } from './button';

export function HomeLink(): ReactNode {
  return (
    <Link to="/" replace className={buttonStyle()}>
      <ArrowLeft /> {notFoundWords.back}
    </Link>
  );
}
