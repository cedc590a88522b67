/** Two keys may have one name, so a key comes with the end of its id. */
export const keyLabel = ({ id, name }: { id: string; name: string }) => `${name} (…${id.slice(-4)})`
