import { BehaviorSubject, firstValueFrom, first, Subject } from 'rxjs';

export type Obstacle = 'unreachable' | 'signed-out';

/** A save that a person asked for, such as Publish, and not one of the Studio's own as they type. */
export interface Command {
  verb: 'publish' | 'unpublish' | 'discard' | 'delete';
  publishedId?: string;
  transactionId: string;
}

export interface OpenRequest {
  isSave: boolean;
  command?: Command;
  obstacle?: Obstacle;
}

/** The requests for content that have yet to be answered. */
export const openRequests: BehaviorSubject<OpenRequest[]> = new BehaviorSubject<OpenRequest[]>([]);

/** Sanity gives up an unanswered command, without a word, when its document is edited or closed. */
export const droppedCommands: Subject<Command> = new Subject<Command>();

/** Those that the dataset has carried out. */
export const doneCommands: Subject<Command> = new Subject<Command>();

export function track(request: OpenRequest): {
  heldUpBy(obstacle: Obstacle): void;
  end: () => void;
} {
  openRequests.next([...openRequests.value, request]);
  return {
    heldUpBy(obstacle) {
      request.obstacle = obstacle;
      openRequests.next(openRequests.value);
    },
    end: () => openRequests.next(openRequests.value.filter((other) => other !== request)),
  };
}

export function watchRequests(onChange: () => void): () => void {
  const watching = openRequests.subscribe(onChange);
  return () => watching.unsubscribe();
}

export const currentObstacle = (): Obstacle | undefined =>
  openRequests.value.find(({ obstacle }) => obstacle)?.obstacle;

export const isSaving = (): boolean => openRequests.value.some(({ isSave }) => isSave);

export async function allSaved(): Promise<void> {
  await firstValueFrom(openRequests.pipe(first(() => !isSaving())));
}
