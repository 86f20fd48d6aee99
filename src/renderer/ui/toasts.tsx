import type { ReactNode } from 'react';
import { Toaster } from 'sonner';

/**
 * One line, in the space that the login forms and the dashboard leave at their top.
 * sonner's own look has 13 px text, so it is dressed from the theme instead.
 */
export function Toasts(): ReactNode {
  return (
    <Toaster
      position="top-center"
      offset="2rem"
      visibleToasts={1}
      className="font-sans! [--width:108rem]! portrait:[--width:60rem]!"
      icons={{ success: null, error: null }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: 'pointer-events-none w-full rounded-2xl px-8 py-2 text-body text-night',
          success: 'bg-ice',
          error: 'bg-stop',
          content: 'flex flex-wrap justify-center gap-x-5 text-center',
          title: 'font-bold',
        },
      }}
    />
  );
}
