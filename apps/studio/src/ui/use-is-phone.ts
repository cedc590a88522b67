import { useCallback, useSyncExternalStore } from 'react'

function useMediaQuery(media: string): boolean {
  const onChange = useCallback(
    (changed: () => void) => {
      const query = matchMedia(media)
      query.addEventListener('change', changed)
      return () => query.removeEventListener('change', changed)
    },
    [media],
  )
  return useSyncExternalStore(onChange, () => matchMedia(media).matches)
}

/** Tailwind's `max-md`, for what a class cannot do, such as leaving a part of the page unmounted. */
export const useIsPhone = () => useMediaQuery('(width < 48rem)')

/** The variant `sideways` of `styles.css`: a phone on its side. */
export const useIsSideways = () => useMediaQuery('(36rem <= width < 64rem) and (height < 32rem)')
