/** Told how far long work has come. `total` is absent while it is not known. */
export type Progress = (step: string, done?: number, total?: number) => void;

export const silently: Progress = () => undefined;
