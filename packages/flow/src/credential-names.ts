const CREDENTIAL =
  /auth|token(?!s|iz)|key|secret|passw|pwd|cookie|credential|signature|(^|[-_])(pat|sig|pin|pass|code)$/i
/** These are also parts of harmless names, such as `max_tokens`, `bypass`, `design` and `encoded`. */
const DOUBTFUL = /token|pass|sig|code/i

/** Whether the name of a header, a parameter or a variable holds a word for a credential. */
export const hasCredentialWord = (name: string) => CREDENTIAL.test(name)

/** The same, for where a name in doubt must count as one. */
export const mayHaveCredentialWord = (name: string) => hasCredentialWord(name) || DOUBTFUL.test(name)
