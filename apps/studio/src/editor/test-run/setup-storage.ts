import { isEqual, own, parseJson, stringifyJson } from '@skein/flow'
import type { PersistStorage, StorageValue } from 'zustand/middleware'

type Stored<Setup> = { setups: Record<string, Setup> }

const read = <Setup>(key: string) =>
  parseJson<StorageValue<Stored<Setup>> | null>(globalThis.localStorage?.getItem(key) ?? 'null')

/** As any tab last wrote it. */
export const storedSetup = <Setup>(key: string, agent: string) => own(read<Setup>(key)?.state.setups, agent)

/** All tabs share one entry, so each writes only the settings that it has changed. */
export function setupStorage<Setup extends Record<string, unknown>>(): PersistStorage<Stored<Setup>> | undefined {
  const storage = globalThis.localStorage
  if (!storage) return undefined
  let known: Record<string, Setup> = {}
  return {
    getItem(key) {
      const stored = read<Setup>(key)
      known = stored?.state.setups ?? {}
      return stored
    },
    removeItem: (key) => storage.removeItem(key),
    setItem(key, { state, version }) {
      if (state.setups === known) return
      try {
        const setups = { ...read<Setup>(key)?.state.setups }
        for (const [agent, setup] of Object.entries(state.setups)) {
          const changed = Object.entries(setup).filter(([name, value]) => !isEqual(value, own(known, agent)?.[name]))
          setups[agent] = { ...setup, ...own(setups, agent), ...Object.fromEntries(changed) }
        }
        storage.setItem(key, stringifyJson({ state: { setups }, version }))
      } catch (error) {
        // A full store must not stop a test run: the setup then lasts until the page is closed.
        console.warn('The test setup could not be remembered.', error)
      }
      known = state.setups
    },
  }
}
