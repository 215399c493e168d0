interface MemoStore<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What `cache` holds for `key`, made and stored first if it holds nothing. */
export function memoize<K, V>(cache: MemoStore<K, V>, key: K, make: (key: K) => V): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = make(key);
    cache.set(key, value);
  }
  return value;
}

/** `make`, called only once for each object that it is given. That object must be one that never changes. */
export function onceEach<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new WeakMap<K, V>();
  return (key) => memoize(made, key, make);
}

const MAX_REMEMBERED = 10_000;

/** `make`, which must depend on its text alone, with its latest answers remembered. */
export function remembering<V>(make: (text: string) => V): (text: string) => V {
  const made = new Map<string, V>();
  return (text) => {
    if (made.size > MAX_REMEMBERED) made.clear();
    return memoize(made, text, make);
  };
}

/** A function that calls `make` the first time, and gives the same value ever after. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
