/** The first characters of a text. It is a copy, because a slice keeps the whole text in memory. */
export const startOf = (text: string, length: number) => structuredClone(text.slice(0, length).toWellFormed())

export const shortened = (text: string, length: number) => (text.length > length ? `${startOf(text, length)}…` : text)
