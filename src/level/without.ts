export function without<Item extends object>(item: Item, key: keyof Item): Item {
  const rest = { ...item };
  delete rest[key];
  return rest;
}
