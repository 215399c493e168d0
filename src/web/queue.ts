/** Gives a function that does each piece of work once all that it was given before has settled, well or badly. */
export function createQueue(): <T>(work: () => Promise<T> | T) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = Promise.allSettled([done]);
    // A promise of its own, so that a failure which the caller does not wait for is still reported.
    return done.then();
  };
}
