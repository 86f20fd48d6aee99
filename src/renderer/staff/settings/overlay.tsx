import { X } from 'lucide-react';
import { useId, useLayoutEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../ui/button';
import { focusOnce } from '../../ui/field';

interface Props {
  heading: string;
  onClose: () => void;
  /** Buttons that stay in sight below the part that scrolls. */
  footer?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

/** A picker or a question, over the form. */
export function Overlay({ heading, onClose, footer, isWide, children }: Props): ReactNode {
  const id = useId();
  const [opener] = useState(document.activeElement);
  useLayoutEffect(() => {
    const page = document.getElementById('root');
    page?.toggleAttribute('inert', true);
    return () => {
      page?.toggleAttribute('inert', false);
      if (opener instanceof HTMLButtonElement) queueMicrotask(() => opener.focus());
    };
  }, [opener]);

  return createPortal(
    <div className="fixed inset-0 z-20 flex items-center justify-center bg-black/75 p-10">
      <dialog
        open
        aria-modal
        aria-labelledby={id}
        className={`static flex max-h-full flex-col gap-6 rounded-4xl border-[0.125rem] border-ridge bg-dusk p-8 text-snow ${isWide ? 'w-[100rem]' : 'w-[56rem]'}`}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          // Otherwise the kiosk would also go back to the loop.
          event.stopPropagation();
          onClose();
        }}
      >
        <header className="flex items-center justify-between gap-6">
          <h2 id={id} className="display text-lead">
            {heading}
          </h2>
          <Button ref={focusOnce} aria-label="Close" className="px-0!" onClick={onClose}>
            <X />
          </Button>
        </header>
        <div className="-m-2 flex min-h-0 flex-col gap-5 overflow-y-auto p-2">{children}</div>
        {footer && <footer className="flex gap-4 *:flex-1">{footer}</footer>}
      </dialog>
    </div>,
    document.body,
  );
}

/** A question to confirm before something is lost. */
export function ConfirmDialog(
  props: Pick<Props, 'heading' | 'onClose' | 'children'> & { yes: string; onYes: () => void },
): ReactNode {
  const buttons = (
    <>
      <Button onClick={props.onClose}>Go back</Button>
      <Button tone="danger" onClick={props.onYes}>
        {props.yes}
      </Button>
    </>
  );
  return (
    <Overlay heading={props.heading} footer={buttons} onClose={props.onClose}>
      <p>{props.children}</p>
    </Overlay>
  );
}
