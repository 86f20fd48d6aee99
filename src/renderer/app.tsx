import { lazy, useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, Route, Routes, useMatch, useNavigate } from 'react-router-dom';
import { useAccent } from './ui/accent';
import { reportActivity, useActivity } from './input/activity';
import { AdminCorner } from './input/admin-corner';
import { useSnapshot } from './input/connection';
import { useDrift } from './ui/burn-in-shift';
import { useIdle } from './input/idle';
import { useShortcuts } from './input/shortcuts';
import { Sleep } from './input/sleep';
import { LandingPage } from './pages/landing-page';
import { NoContentPage } from './pages/no-content-page';
import { NotFoundPage } from './pages/not-found-page';
import { Boundary } from './ui/boundary';
import { Notice } from './ui/notice';
import { askMain } from './input/ask-main';

// Loaded on demand, to keep it out of the lobby's start-up and memory.
const AdminPage = lazy(() => import('./pages/admin-page'));

export function App(): ReactNode {
  const { asleep } = useSnapshot();
  return asleep ? <Sleep /> : <Awake />;
}

function Awake(): ReactNode {
  const { content, role } = useSnapshot();
  useAccent(content?.look.accent);
  useDrift();
  useShortcuts();
  useActivity(reportActivity);
  useLogOutAwayFromAdmin();
  if (!content) return <NoContentPage />;

  const lastResort = <Notice heading={content.title} />;
  return (
    <Routes>
      <Route
        path="/"
        element={
          <>
            <Boundary fallback={lastResort}>
              <LandingPage />
            </Boundary>
            {role === 'staff' && <AdminCorner />}
          </>
        }
      />
      <Route element={role === 'staff' ? <SidePage /> : <Navigate to="/" replace />}>
        <Route path="/admin" element={<AdminPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}

/** Returns to the loop when the admin or 404 page is left idle, or throws. */
function SidePage(): ReactNode {
  const navigate = useNavigate();
  useIdle(() => void navigate('/', { replace: true }));
  return (
    <Boundary fallback={<Navigate to="/" replace />}>
      <Outlet />
    </Boundary>
  );
}

function useLogOutAwayFromAdmin(): void {
  const { login } = useSnapshot();
  const isOnAdmin = useMatch('/admin') !== null;
  useEffect(() => {
    if (!isOnAdmin && login !== 'out') void askMain({ type: 'log-out' });
  }, [isOnAdmin, login]);
}
