import type { ReactElement } from 'react';
import { ChooseMap } from './ChooseMap.tsx';
import '../import/found.css';
import './update.css';
import { UpdateReview } from './UpdateReview.tsx';

export function UpdateDialog({ file, companions }: { file?: File; companions: readonly File[] }): ReactElement {
  return file ? <UpdateReview file={file} companions={companions} /> : <ChooseMap />;
}
