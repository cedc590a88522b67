import { useSyncExternalStore } from 'react'

/** Tailwind's `max-md`. */
const PHONE = '(width < 48rem)'

function onChange(changed: () => void) {
  const query = matchMedia(PHONE)
  query.addEventListener('change', changed)
  return () => query.removeEventListener('change', changed)
}

/** For what a class cannot do, such as leaving a part of the page unmounted. */
export const useIsPhone = () => useSyncExternalStore(onChange, () => matchMedia(PHONE).matches)
