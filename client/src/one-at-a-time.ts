/**
 * Runs a refresh at once, or else once more after the one under way. A burst of keystrokes then costs two requests,
 * without a delay, and an older answer cannot overtake a newer one.
 */
export function oneAtATime(refresh: () => Promise<void>): () => void {
  let busy = false;
  let wanted = false;
  const run = (): void => {
    wanted = busy;
    if (busy) return;
    busy = true;
    void refresh().finally(() => {
      busy = false;
      if (wanted) run();
    });
  };
  return run;
}
