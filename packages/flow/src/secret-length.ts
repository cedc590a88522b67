/** From this length on, a value is hidden in every reply. A shorter one is in many by chance. */
export const LONG_SECRET = 8

/** A value of a character or two is in almost any text, and hiding it would only garble the words. */
export const SHORTEST_HIDDEN = 3
