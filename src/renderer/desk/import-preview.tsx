export { ImportPreview } from './import/preview';
