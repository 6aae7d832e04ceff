const MOST_REMEMBERED = 20_000;

/** Works each answer out once. Words and whole blocks repeat from card to card. */
export function remembered<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size > MOST_REMEMBERED) known.clear();
      known.set(key, (value = work(key)));
    }
    return value;
  };
}
