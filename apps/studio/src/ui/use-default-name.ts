import { useState } from 'react'

/**
 * Which of a list a page shows when its address names none. It is the first, and stays that one for as long as it
 * exists, so that a colleague's new one does not take the page from under the person.
 */
export function useDefaultName(all: readonly { name: string }[] = []): string | undefined {
  const [held, setHeld] = useState<string>()
  const name = all.some((one) => one.name === held) ? held : all[0]?.name
  if (name !== held) setHeld(name)
  return name
}
