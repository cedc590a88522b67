import { useEffect, useState } from 'react'
import { messageOf } from '../../ui/index.ts'
import type { Found, List } from './list.ts'

const PAUSE_MS = 80

/** What the server finds for the text. While `isSearching`, it is what was found for an earlier one. */
export function useFound({ search }: List, text: string): Found & { isSearching: boolean } {
  const [last, setLast] = useState<Found & { text: string }>()
  useEffect(() => {
    if (!search) return
    const controller = new AbortController()
    const timer = setTimeout(async () => {
      const found = await search(text, controller.signal).catch((error) => ({
        choices: [],
        note: `The search failed. ${messageOf(error)}`,
      }))
      if (!controller.signal.aborted) setLast({ ...found, text })
    }, PAUSE_MS)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [search, text])
  return { choices: last?.choices ?? [], note: last?.note, isSearching: search !== undefined && last?.text !== text }
}
