import { createContext } from 'react';

/** The Setup window has a mouse and may show the system's dialogs. The touchscreen may not. */
export const IsSetup = createContext(false);
