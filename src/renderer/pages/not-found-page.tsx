import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { notFoundWords } from '../../shared/wording/sections';
import { HomeLink } from '../ui/home-link';
import { Notice } from '../ui/notice';

export function NotFoundPage(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => console.error(`404: there is no page at ${pathname}`), [pathname]);

  return (
    <Notice heading={notFoundWords.heading}>
      <p className="display text-heading text-accent">{notFoundWords.message}</p>
      <HomeLink />
    </Notice>
  );
}
