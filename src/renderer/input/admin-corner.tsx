import { useEffect, useState, type PointerEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';

const HOLD_MS = 3000;

/** Holding the top-left corner opens /admin. Nothing marks it: the page is hidden from visitors. */
export function AdminCorner(): ReactNode {
  const navigate = useNavigate();
  // The first contact there, so that a drip beside it does not end the hold.
  const [holder, setHolder] = useState<number | null>(null);
  const held = holder !== null;
  const release = ({ pointerId }: PointerEvent): void =>
    setHolder((before) => (before === pointerId ? null : before));

  useEffect(() => {
    if (!held) return undefined;
    const timer = setTimeout(() => void navigate('/admin', { replace: true }), HOLD_MS);
    return () => clearTimeout(timer);
  }, [held, navigate]);

  return (
    <div
      aria-hidden
      className="fixed top-0 left-0 z-30 size-36 touch-none"
      onPointerDown={({ pointerId }) => setHolder((before) => before ?? pointerId)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
    >
      {held && (
        <div className="size-full origin-top-left touch-none rounded-br-full bg-accent/60 transition-transform delay-1000 duration-2000 ease-linear starting:scale-0" />
      )}
    </div>
  );
}
